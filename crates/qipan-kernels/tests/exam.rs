//! Every back end sits the same exam, by both methods, against a join by two nested loops.

use qipan_kernels::{Backend, Joiner, Key, Keys, Method, Probe, Probes, STRIP, Squares, Tallies, Window};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[derive(Clone, Copy, Debug)]
struct Shape {
    keys: usize,
    key_tags: u16,
    key_bits: usize,
    probes: usize,
    probe_tags: u16,
    /// Probes with a later tag must be left out.
    tally_rows: usize,
    rows: usize,
    columns: usize,
}

fn bits(row: usize, column: usize) -> [u8; 2] {
    [(row + column) as u8, if column == 3 { Key::SPARE_BIT } else { (47 + row - column) as u8 }]
}

fn sit(shape: Shape, methods: &[Method], rng: &mut ChaCha8Rng) -> u128 {
    let mut keys: Vec<Key> = (0..shape.keys)
        .map(|_| Key {
            diagonals: (0..shape.key_bits)
                .fold(0, |key, _| key | 1 << (rng.random_range(0..32) + rng.random_range(0..32))),
            tag: rng.random_range(0..shape.key_tags),
        })
        .collect();
    keys.sort_by_key(|key| key.tag);
    let mut probes: Vec<(Probe, u64)> = (0..shape.probes)
        .map(|_| {
            let (mut queens, mut diagonals) = (0, 0);
            for row in 0..shape.rows {
                let column = rng.random_range(0..shape.columns);
                queens |= Probe::queen(row, column);
                diagonals |= bits(row, column).iter().fold(0, |all, bit| all | 1 << bit);
            }
            (Probe::new(queens, rng.random_range(0..shape.probe_tags)), diagonals)
        })
        .collect();
    probes.sort_by_key(|(probe, _)| probe.tag());

    let width = usize::from(shape.key_tags).next_multiple_of(STRIP);
    let window = Window { cells: STRIP..STRIP + shape.tally_rows * width, width };
    let mut expected = vec![0; window.cells.end + STRIP];
    for (probe, diagonals) in probes.iter().filter(|(probe, _)| probe.tag() < shape.tally_rows) {
        for key in keys.iter().filter(|key| key.diagonals & diagonals == 0) {
            expected[STRIP + probe.tag() * width + usize::from(key.tag)] += 1;
        }
    }

    let probes: Vec<Probe> = probes.into_iter().map(|(probe, _)| probe).collect();
    let squares = Squares::new(shape.rows, shape.columns, bits);
    for &method in methods {
        let (keys, probes) = (Keys::new(method, &mut keys.clone()), Probes::new(method, &probes, shape.columns));
        for backend in Backend::available() {
            let mut tallies = Tallies::new(method, expected.len());
            Joiner::new(backend).join(&keys, &probes, &squares, &mut tallies, window.clone());
            let found: Vec<u128> = (0..expected.len()).map(|cell| tallies.get(cell).into()).collect();
            assert!(found == expected, "{method:?} on {} differs for {shape:?}", backend.name());
        }
    }
    expected.iter().sum()
}

#[test]
fn random_joins_match_nested_loops() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut hits = 0;
    for round in 0..300 {
        let probe_tags = rng.random_range(8..40);
        let shape = Shape {
            keys: rng.random_range(0..3000),
            key_tags: rng.random_range(16..300),
            key_bits: rng.random_range(0..20),
            probes: rng.random_range(0..900),
            probe_tags,
            tally_rows: rng.random_range(0..=probe_tags.into()),
            rows: round % (Probe::MAX_ROWS + 1),
            columns: rng.random_range(1..=Probe::MAX_COLUMNS),
        };
        hits += sit(shape, if shape.rows <= 6 { &[Method::Sieve, Method::Abacus] } else { &[Method::Sieve] }, &mut rng);
    }
    assert!(hits > 1_000_000, "the exam is too easy: {hits} hits");
}

#[test]
fn every_pair_a_hit_fills_the_queues_and_counters() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for keys in [1, 255, 256, 257, 1025] {
        let shape =
            Shape { keys, key_tags: 9, key_bits: 0, probes: 700, probe_tags: 2, tally_rows: 2, rows: 5, columns: 16 };
        assert_eq!(sit(shape, &[Method::Sieve, Method::Abacus], &mut rng), keys as u128 * 700);
    }
}

#[test]
fn the_largest_sieve_numbers_its_lanes_and_tags_rightly() {
    let shape = Shape {
        keys: Keys::MAX,
        key_tags: 32_000,
        key_bits: 12,
        probes: 40,
        probe_tags: 9,
        tally_rows: 9,
        rows: 7,
        columns: 16,
    };
    assert!(sit(shape, &[Method::Sieve], &mut ChaCha8Rng::seed_from_u64(3)) > 0);
}
