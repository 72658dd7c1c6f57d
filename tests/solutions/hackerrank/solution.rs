fn quickestWayUp(ladders: &[Vec<i32>], snakes: &[Vec<i32>]) -> i32 {
    let mut queue = vec![(1, 0)];
    let mut at = 0;
    while let Some(&(here, rolls)) = queue.get(at) {
        if here == 100 {
            return rolls;
        }
        for landed in here + 1..=100.min(here + 6) {
            let jump = ladders.iter().chain(snakes).find(|jump| jump[0] == landed);
            let next = jump.map_or(landed, |jump| jump[1]);
            if queue.iter().all(|entry| entry.0 != next) {
                queue.push((next, rolls + 1));
            }
        }
        at += 1;
    }
    -1
}

// The judge's harness.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut number = || words.next().unwrap().parse::<i32>().unwrap();
    for _ in 0..number() {
        let mut jumps = || -> Vec<_> { (0..number()).map(|_| vec![number(), number()]).collect() };
        println!("{}", quickestWayUp(&jumps(), &jumps()));
    }
}
