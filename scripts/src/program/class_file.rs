//! Reads a class file as far as its list of methods.

use std::collections::HashMap;

const PUBLIC_AND_STATIC: u16 = 0x1 | 0x8;

pub struct ClassFile {
    /// The full name of the class that it extends, with dots.
    pub parent: String,
    /// Whether it declares `public static void main(String[])`.
    pub has_main: bool,
}

/// A field or a method. Its name and its type are numbers of constants.
struct Member {
    flags: u16,
    name: u16,
    kind: u16,
}

/// The constants that we need, by their numbers.
#[derive(Default)]
struct Constants {
    texts: HashMap<u16, String>,
    /// For each class, the number of the text that is its name.
    classes: HashMap<u16, u16>,
}

/// `None` if `bytes` are not a class file.
pub fn read(bytes: &[u8]) -> Option<ClassFile> {
    let mut reader = Reader { rest: bytes };
    reader.take(8)?; // the magic number and the version
    let Constants { texts, classes } = reader.constants()?;
    reader.take(4)?; // the class's flags and its name
    let parent = texts.get(classes.get(&reader.number()?)?)?;
    let interfaces = reader.number()?;
    reader.take(2 * usize::from(interfaces))?;
    let _fields = reader.members()?;
    let methods = reader.members()?;

    let text_is = |number: u16, wanted: &str| texts.get(&number).is_some_and(|text| text == wanted);
    let is_main = |method: &Member| {
        method.flags & PUBLIC_AND_STATIC == PUBLIC_AND_STATIC
            && text_is(method.name, "main")
            && text_is(method.kind, "([Ljava/lang/String;)V")
    };
    Some(ClassFile {
        parent: parent.replace('/', "."),
        has_main: methods.iter().any(is_main),
    })
}

struct Reader<'a> {
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        let taken = self.rest.get(..count)?;
        self.rest = &self.rest[count..];
        Some(taken)
    }

    fn number(&mut self) -> Option<u16> {
        Some(u16::from_be_bytes(self.take(2)?.try_into().ok()?))
    }

    /// Each constant starts with a tag, which tells its kind and so its length.
    fn constants(&mut self) -> Option<Constants> {
        let mut constants = Constants::default();
        let end = self.number()?;
        let mut number = 1;
        while number < end {
            match self.take(1)?[0] {
                1 => {
                    let length = self.number()?;
                    let text = String::from_utf8_lossy(self.take(length.into())?);
                    constants.texts.insert(number, text.into_owned());
                }
                7 => {
                    constants.classes.insert(number, self.number()?);
                }
                // A long or a double takes two numbers.
                5 | 6 => {
                    self.take(8)?;
                    number += 1;
                }
                8 | 16 | 19 | 20 => _ = self.take(2)?,
                15 => _ = self.take(3)?,
                _ => _ = self.take(4)?,
            }
            number = number.checked_add(1)?;
        }
        Some(constants)
    }

    fn members(&mut self) -> Option<Vec<Member>> {
        let mut members = Vec::new();
        for _ in 0..self.number()? {
            members.push(Member {
                flags: self.number()?,
                name: self.number()?,
                kind: self.number()?,
            });
            self.skip_attributes()?;
        }
        Some(members)
    }

    fn skip_attributes(&mut self) -> Option<()> {
        for _ in 0..self.number()? {
            self.take(2)?; // its name
            let length = u32::from_be_bytes(self.take(4)?.try_into().ok()?);
            self.take(length as usize)?;
        }
        Some(())
    }
}
