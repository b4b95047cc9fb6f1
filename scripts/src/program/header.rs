//! A `bits/stdc++.h` for compilers that have none, such as the clang of macOS.

use std::path::Path;
use std::{fs, io};

const HEADERS: &str = "algorithm any array bit bitset cassert cctype cfloat charconv chrono \
    cinttypes climits cmath compare complex concepts cstdarg cstdint cstdio cstdlib cstring ctime \
    deque forward_list fstream functional iomanip iostream iterator limits list map memory \
    numbers numeric optional queue random ranges regex set span sstream stack stdexcept string \
    string_view tuple unordered_map unordered_set utility valarray variant vector";

/// Writes it into the parent of `work`, where `-idirafter ..` finds it.
pub fn write_beside(work: &Path) -> io::Result<()> {
    let mut text = String::new();
    for name in HEADERS.split(' ') {
        text += &format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    }
    let bits = work.with_file_name("bits");
    fs::create_dir(&bits)?;
    fs::write(bits.join("stdc++.h"), text)
}
