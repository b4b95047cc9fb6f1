//! The benchmark's baseline: it starts, reads all of stdin through one buffer of
//! the solutions' size, and prints a number.

use std::io::{self, Read};

fn main() -> io::Result<()> {
    let mut buffer = vec![0; 1 << 14];
    let mut total = 0;
    loop {
        match io::stdin().read(&mut buffer)? {
            0 => break,
            count => total += count,
        }
    }
    println!("{}", total);
    Ok(())
}
