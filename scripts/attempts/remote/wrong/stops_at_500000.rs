use std::io::{self, Read};

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let numbers: Vec<i32> = input.split_whitespace().flat_map(str::parse).collect();
    let (target, broken) = (numbers[0], &numbers[2..]);
    let mut best = (target - 100).abs();
    for channel in 0..=500_000 {
        let digits = channel.to_string();
        if digits
            .bytes()
            .all(|digit| !broken.contains(&i32::from(digit - b'0')))
        {
            best = best.min(digits.len() as i32 + (target - channel).abs());
        }
    }
    println!("{}", best);
    Ok(())
}
