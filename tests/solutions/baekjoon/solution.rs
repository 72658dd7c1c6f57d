fn main() {
    let mut to = [0; 101];
    for line in std::io::stdin().lines().skip(1) {
        let line = line.unwrap();
        let (start, end) = line.split_once(' ').unwrap();
        to[start.parse::<usize>().unwrap()] = end.parse().unwrap();
    }
    let mut left = [999; 101];
    left[100] = 0;
    for here in (0..40).flat_map(|_| 1..100) {
        for landed in here + 1..=100.min(here + 6) {
            let next = if to[landed] > 0 { to[landed] } else { landed };
            left[here] = left[here].min(left[next] + 1);
        }
    }
    println!("{}", left[1]);
}
