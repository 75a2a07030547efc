//! Every copy of an event or an archive has its sealed files, and restores to the same seals.

use serde_json::json;

use super::{Office, fide_id};
use crate::support::{failure_of, stdout_of, wait_for};

#[test]
fn a_backup_a_handover_and_the_closings_own_archive_restore_to_the_same_seals() {
    let office = Office::new(1);
    let watch = office.watch_to_the_end();
    stdout_of(&mut office.run(&format!(
        "report --data data --out elsewhere --player {}",
        fide_id(0)
    )));
    assert_eq!(
        watch
            .act(
                json!({ "kind": "close", "officers": "Ines", "measures": [] }),
                "quiet"
            )
            .0,
        204
    );
    let closed = |data: &str| {
        wait_for("the closing", || {
            office
                .path(data)
                .join("reports/closing-1/report.html")
                .exists()
                .then_some(())
        });
        let sealed = ["closing-1/archive.zip", "cases/case-0001/SHA256SUMS"];
        sealed.map(|it| std::fs::read(office.path(data).join("reports").join(it)).unwrap())
    };
    let seals = closed("data");
    stdout_of(&mut office.run("backup --data data --out copy-0"));
    stdout_of(&mut office.run("backup --data data --out backup.zip"));
    assert_eq!(watch.post("/api/v1/handover", "").0, 200);
    for (place, bundle) in (1..).zip([
        "backup.zip",
        "data/handover.zip",
        "data/reports/closing-1/archive.zip",
    ]) {
        stdout_of(&mut office.run(&format!("restore {bundle} --out copy-{place}")));
    }
    for data in (0..4).map(|it| format!("copy-{it}")) {
        let _watch = office.watch_in(&data, "--config salt.toml");
        assert!(closed(&data) == seals, "{data}");
        stdout_of(&mut office.run(&format!("verify {data}/reports/cases/case-0001")));
    }
    assert!(
        failure_of(&mut office.run("restore backup.zip --out copy-1")).contains("already holds")
    );
    assert!(failure_of(&mut office.run("restore games.pgn --out copy-9")).contains("no bundle"));
}

#[test]
fn an_archive_is_backed_up_while_another_program_is_changing_it() {
    let office = Office::new(1);
    office.add("a", "games");
    stdout_of(&mut office.run(&format!("season case --archive a --player {}", fide_id(0))));
    let (list, writer) = (
        office.list("a"),
        fairwatch::archive::Archive::open(&office.path("a")).unwrap(),
    );
    let amid_a_change = writer.atomically(|| {
        writer
            .parts()?
            .iter()
            .try_for_each(|it| writer.remove_part(it.id))?;
        for out in ["b", "c.zip"] {
            stdout_of(&mut office.run(&format!("backup --archive a --out {out}")));
        }
        Ok(())
    });
    amid_a_change.unwrap();
    stdout_of(&mut office.run("restore c.zip --out c"));
    for copy in ["b", "c"] {
        office.add(copy, "games");
        assert_eq!(office.list(copy), list);
        stdout_of(&mut office.run(&format!("verify {copy}/cases/case-0001")));
    }
    assert!(failure_of(&mut office.run("season add c.zip --archive b")).contains("whole archive"));
}

/// A limit on a file's size stands in for the disk.
#[cfg(unix)]
#[test]
fn what_cannot_be_written_is_not_blamed_on_the_bundle_and_leaves_no_draft() {
    let office = Office::new(1);
    office.add("a", "games");
    stdout_of(&mut office.run("backup --archive a --out a.zip"));
    let limited = |arguments: &str| {
        let script = format!("trap '' XFSZ; ulimit -f 100; exec \"$0\" {arguments}");
        let mut shell = std::process::Command::new("sh");
        failure_of(shell.current_dir(&office.folder).args([
            "-c",
            &script,
            env!("CARGO_BIN_EXE_fairwatch"),
        ]))
    };
    let said = limited("restore a.zip --out b");
    assert!(
        said.contains("disk is full") && !said.contains("damaged"),
        "{said}"
    );
    assert!(
        limited(&format!("season case --archive a --player {}", fide_id(0)))
            .contains("cannot write")
    );
    assert_eq!(office.path("a/cases").read_dir().unwrap().count(), 0);
    let erase = format!("privacy erase --archive a --player {}", fide_id(0));
    limited(&erase);
    stdout_of(&mut office.run(&erase));
    assert!(super::personal_data::traces(&office.path("a")).is_empty());
}
