struct Random(u64);

impl Random {
    fn below(&mut self, bound: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) % bound
    }
}

trait Key: PartialEq + Copy {
    fn scatter(&self) -> usize;
}

impl Key for u64 {
    fn scatter(&self) -> usize {
        (self.wrapping_mul(0x9e3779b97f4a7c15) >> 40) as usize
    }
}

/// Open addressing, in a table whose length is a power of two.
struct Map<K, V> {
    slots: Vec<Option<(K, V)>>,
}

impl<K: Key, V: Copy> Map<K, V> {
    fn position(&self, key: &K) -> usize {
        let mask = self.slots.len() - 1;
        let mut index = key.scatter() & mask;
        while let Some((stored, _)) = &self.slots[index] {
            if stored == key {
                break;
            }
            index = (index + 1) & mask;
        }
        index
    }

    fn insert(&mut self, key: K, value: V) {
        let index = self.position(&key);
        self.slots[index] = Some((key, value));
    }

    fn get(&self, key: &K) -> Option<&V> {
        self.slots[self.position(key)].as_ref().map(|(_, value)| value)
    }
}

fn main() {
    let mut random = Random(1);
    let mut map = Map { slots: vec![None; 16_384] };
    for value in 0..8_000 {
        map.insert(random.below(20_000), value as i64);
    }
    let mut total = 0;
    for _ in 0..8_000_000 {
        if let Some(value) = map.get(&random.below(20_000)) {
            total += value;
        }
    }
    println!("{total}");
}
