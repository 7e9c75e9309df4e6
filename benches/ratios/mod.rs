//! Runs a benchmark's groups, then prints how many times faster Flagstone is than each peer.
//!
//! Ids are `group/contender/case`. The table holds only what this run measured.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use criterion::Criterion;
use serde_json::Value;

const OURS: &str = "flagstone";

/// Median nanoseconds by contender.
type Case = BTreeMap<String, f64>;

/// One measurement that Criterion saved.
struct Record {
    saved: SystemTime,
    group: String,
    contender: String,
    case: String,
    nanoseconds: f64,
}

/// Runs `groups` at about a second a measurement, and prints a table for each.
pub fn run(groups: &[fn(&mut Criterion)]) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
    let mut criterion = Criterion::default()
        .output_directory(&folder)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(700))
        .sample_size(10)
        .nresamples(2_000)
        .configure_from_args();
    let started = SystemTime::now();
    groups.iter().for_each(|group| group(&mut criterion));

    let mut records: Vec<Record> = (children(&folder).iter())
        .flat_map(|group| children(group))
        .flat_map(|contender| children(&contender))
        .filter_map(|case| read(&case.join("new")))
        .filter(|record| record.saved >= started)
        .collect();
    records.sort_by_key(|record| record.saved);
    let mut tables: BTreeMap<String, Vec<(String, Case)>> = BTreeMap::new();
    for record in records {
        let rows = tables.entry(record.group).or_default();
        let row = rows.iter().position(|(case, _)| *case == record.case);
        let row = row.unwrap_or_else(|| {
            rows.push((record.case, Case::new()));
            rows.len() - 1
        });
        rows[row].1.insert(record.contender, record.nanoseconds);
    }
    tables
        .iter()
        .for_each(|(group, rows)| print_table(group, rows));
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).collect()
}

fn read(folder: &Path) -> Option<Record> {
    let json = |name| serde_json::from_slice::<Value>(&fs::read(folder.join(name)).ok()?).ok();
    let (id, estimates) = (json("benchmark.json")?, json("estimates.json")?);
    let text = |key: &str| id[key].as_str().map(str::to_owned);
    Some(Record {
        saved: fs::metadata(folder.join("estimates.json"))
            .ok()?
            .modified()
            .ok()?,
        group: text("group_id")?,
        contender: text("function_id")?,
        case: text("value_str")?,
        nanoseconds: estimates["median"]["point_estimate"].as_f64()?,
    })
}

/// Prints Markdown: a row for each case, then geometric means, overall and for each first word
/// of the case names (`long` and `short`, say).
fn print_table(group: &str, rows: &[(String, Case)]) {
    let mut peers: Vec<&str> = rows
        .iter()
        .flat_map(|(_, case)| case.keys())
        .map(String::as_str)
        .collect();
    peers.retain(|peer| *peer != OURS);
    peers.sort_unstable();
    peers.dedup();
    let mut columns: Vec<(&str, &[&str])> = peers.chunks(1).map(|peer| (peer[0], peer)).collect();
    // Another form of our own has a column, but is no peer.
    let others = Vec::from_iter(peers.iter().copied().filter(|it| !it.starts_with(OURS)));
    if others.len() > 1 {
        columns.push(("fastest peer", &others));
    }
    let print_row = |name: &str, time: &str, cases: &[&Case]| {
        let cell = |(_, peers): &(&str, &[&str])| match mean_ratio(cases, peers) {
            Some(ratio) => format!(" {ratio:>13.2}x |"),
            None => format!(" {:>14} |", "-"),
        };
        println!(
            "| {name:<28} | {time:>10} |{}",
            columns.iter().map(cell).collect::<String>()
        );
    };

    let heads: String = columns
        .iter()
        .map(|(name, _)| format!(" {name:>14} |"))
        .collect();
    println!("\n| {group:<28} | {OURS:>10} |{heads}");
    println!(
        "| {:-<28} | {:-<9}: |{}",
        "",
        "",
        " -------------: |".repeat(columns.len())
    );
    let mut families: BTreeMap<&str, Vec<&Case>> = BTreeMap::new();
    for (name, case) in rows {
        let time = case
            .get(OURS)
            .map(|time| format!("{:.2?}", Duration::from_secs_f64(time / 1e9)));
        print_row(name, &time.unwrap_or_default(), &[case]);
        families
            .entry(name.split('-').next().unwrap_or(name))
            .or_default()
            .push(case);
    }
    if !peers.is_empty() {
        for (family, cases) in &families {
            if (2..rows.len()).contains(&cases.len()) {
                print_row(&format!("geometric mean, {family}"), "", cases);
            }
        }
        print_row(
            "geometric mean",
            "",
            &rows.iter().map(|(_, case)| case).collect::<Vec<_>>(),
        );
    }
}

/// The geometric mean, over the cases, of the fastest of `peers` divided by our time.
fn mean_ratio(cases: &[&Case], peers: &[&str]) -> Option<f64> {
    let ratio = |case: &&Case| {
        let fastest = peers
            .iter()
            .filter_map(|peer| case.get(*peer).copied())
            .reduce(f64::min)?;
        Some((fastest / case.get(OURS)?).ln())
    };
    let logs: Vec<f64> = cases.iter().filter_map(ratio).collect();
    (!logs.is_empty()).then(|| (logs.iter().sum::<f64>() / logs.len() as f64).exp())
}
