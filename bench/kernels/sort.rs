struct Random(u64);

impl Random {
    fn below(&mut self, bound: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) % bound
    }
}

fn partition<T: PartialOrd>(items: &mut [T]) -> usize {
    let last = items.len() - 1;
    items.swap(last / 2, last);
    let mut boundary = 0;
    for index in 0..last {
        if items[index] < items[last] {
            items.swap(index, boundary);
            boundary += 1;
        }
    }
    items.swap(boundary, last);
    boundary
}

fn quicksort<T: PartialOrd>(items: &mut [T]) {
    if items.len() > 1 {
        let middle = partition(items);
        quicksort(&mut items[..middle]);
        quicksort(&mut items[middle + 1..]);
    }
}

fn main() {
    let mut random = Random(1);
    let mut items = vec![0; 10_000];
    let mut total = 0;
    for round in 0..150 {
        for item in items.iter_mut() {
            *item = random.below(1_000_000) as i64;
        }
        quicksort(&mut items);
        total += items[round * 50];
    }
    println!("{total}");
}
