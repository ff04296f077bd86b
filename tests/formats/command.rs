use std::path::{Path, PathBuf};
use std::process::Command;

use crate::made::{ZztBoard, zip, zzt};

/// An empty folder of this test's own.
pub fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("formats").join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// The status, standard output and standard error.
pub fn tickscope(folder: &Path, arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tickscope"));
    let output = command.args(arguments.split(' ')).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn world() -> Vec<u8> {
    let cave = ZztBoard::new("Cave\x1b[2J").tile([2, 1], [7, 11]);
    zzt(&[ZztBoard::new("Title").bytes(), vec![1, 0, 0], cave.bytes()])
}

#[test]
fn import_lists_boards_and_prints_one_with_its_notices_apart() {
    let folder = folder("import");
    std::fs::write(folder.join("w.zzt"), world()).unwrap();
    let listing = "w.zzt: ZZT world \"MADE\", starts on board 2
  0      60x25  Title
  1          -   (cannot be opened: it is corrupt, with more content than its size allows)
  2      60x25  Cave←[2J
";
    assert_eq!(tickscope(&folder, "import w.zzt --list"), (0, listing.into(), String::new()));

    let (status, scene, notices) = tickscope(&folder, "import w.zzt");
    assert_eq!((status, crate::support::start(&scene).count("gem")), (0, 1));
    assert!(notices.starts_with("tickscope: board 1 cannot be opened"), "{notices}");

    let (_, scene, _) = tickscope(&folder, "import w.zzt --board 2 --crop 0,0,3,1");
    assert!(scene.ends_with("board\n@G.\nend\n"), "{scene}");
}

#[test]
fn import_fails_with_status_2_and_the_cause() {
    let folder = folder("failures");
    std::fs::write(folder.join("w.zzt"), world()).unwrap();
    std::fs::File::create(folder.join("huge.zip")).unwrap().set_len(300 << 20).unwrap();
    for (arguments, cause) in [
        ("w.zzt --board 3", "w.zzt: there is no board 3; they go from 0 to 2"),
        ("w.zzt --board 1", "w.zzt: board 1 cannot be opened"),
        ("w.zzt --crop 50,0,11,1", "lie within 60 by 25"),
        ("w.zzt --crop 1,2,3", "it takes four whole numbers"),
        ("huge.zip", "huge.zip: it is longer than the limit of 256 MiB"),
        ("none.zzt", "none.zzt: "),
    ] {
        let (status, out, error) = tickscope(&folder, &format!("import {arguments}"));
        assert_eq!((status, out.as_str()), (2, ""), "{arguments}");
        assert!(error.contains(cause), "{error}");
    }
    std::fs::remove_dir_all(folder).unwrap();
}

#[test]
fn import_picks_among_a_zips_files() {
    let folder = folder("zip");
    let bytes = zip(&[("x/B.BRD", &ZztBoard::new("Spare").bytes()), ("x/W.ZZT", &world())]);
    std::fs::write(folder.join("g.zip"), bytes).unwrap();
    let (_, _, notices) = tickscope(&folder, "import g.zip");
    assert!(notices.contains("this is x/W.ZZT; --member picks another: x/B.BRD"), "{notices}");
    assert!(tickscope(&folder, "import g.zip --member b.brd").1.contains("title Spare\n"));
    assert!(tickscope(&folder, "import g.zip --member c").2.contains("only x/W.ZZT, x/B.BRD"));
}

#[test]
fn export_writes_the_state_at_a_tick() {
    let folder = folder("export");
    std::fs::write(folder.join("s.scene"), "game zzt\nseed 5\nat 2 put 0 0 gem\n").unwrap();
    let (status, _, notices) = tickscope(&folder, "export s.scene -o out.brd --ticks 2");
    assert_eq!(
        (status, notices.as_str()),
        (0, "tickscope: The file cannot hold the scene's seed.\n")
    );
    assert_eq!(crate::support::start(&tickscope(&folder, "import out.brd").1).count("gem"), 1);

    assert_eq!(tickscope(&folder, "export s.scene -o out.lvl").0, 2);
    assert!(!folder.join("out.lvl").exists());
}

#[test]
fn a_member_is_taken_by_its_exact_name_or_by_one_that_fits_no_other() {
    let folder = folder("members");
    let board = |title| ZztBoard::new(title).bytes();
    let (upper, lower) = (board("Upper"), board("Lower"));
    let bytes = zip(&[("A/x.brd", &upper), ("a/X.BRD", &lower), ("a/x.brd", b"\x01\x02")]);
    std::fs::write(folder.join("g.zip"), bytes).unwrap();
    let import = |member| tickscope(&folder, &format!("import g.zip --member {member}"));
    assert!(import("A/x.brd").1.contains("title Upper\n"));
    assert!(import("a/X.BRD").1.contains("title Lower\n"));
    for (member, cause) in [("x.brd", "could be any of"), ("a/x.brd", "a/x.brd cannot be opened")] {
        let (status, out, error) = import(member);
        assert!(status == 2 && out.is_empty() && error.contains(cause), "{error}");
    }
}

#[test]
fn export_replaces_a_file_only_when_forced() {
    let folder = folder("force");
    std::fs::write(folder.join("s.scene"), "game zzt\n").unwrap();
    std::fs::write(folder.join("W.ZZT"), world()).unwrap();
    let (status, _, error) = tickscope(&folder, "export s.scene -o W.ZZT");
    assert!(status == 2 && error.contains("W.ZZT: it is there already; --force"), "{error}");
    assert_eq!(std::fs::read(folder.join("W.ZZT")).unwrap(), world());

    assert_eq!(tickscope(&folder, "export s.scene -o W.ZZT --force").0, 0);
    assert_ne!(std::fs::read(folder.join("W.ZZT")).unwrap(), world());
}

#[test]
fn no_output_may_be_the_commands_own_input() {
    let folder = folder("own-input");
    let scene = "game zzt\n";
    for (command, name) in [("export --force", "s.zzt"), ("render", "s.png")] {
        std::fs::write(folder.join(name), scene).unwrap();
        std::fs::hard_link(folder.join(name), folder.join(format!("linked-{name}"))).unwrap();
        for output in [format!("./{name}"), format!("linked-{name}")] {
            let (status, _, error) = tickscope(&folder, &format!("{command} {name} -o {output}"));
            assert!(status == 2 && error.contains("it is the scene itself"), "{error}");
        }
        let mut redirected = Command::new(env!("CARGO_BIN_EXE_tickscope"));
        redirected.args(command.split(' ')).args(["-", "-o", name]).current_dir(&folder);
        let input = std::fs::File::open(folder.join(name)).unwrap();
        assert_eq!(redirected.stdin(input).output().unwrap().status.code(), Some(2));
        assert_eq!(std::fs::read_to_string(folder.join(name)).unwrap(), scene);
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_and_no_other() {
    let folder = folder("half-way");
    let rows = "legend a gem\nlegend b ammo\nboard\n".to_owned() + &"abababababababab\n".repeat(20);
    std::fs::write(folder.join("s.scene"), format!("game zzt\n{rows}end\n")).unwrap();
    for (command, name) in [("export --force", "old.zzt"), ("render --scale 4", "old.png")] {
        std::fs::write(folder.join(name), "old").unwrap();
        // No file may grow past one block.
        let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {command} s.scene -o {name}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_tickscope")]).current_dir(&folder);
        let error = String::from_utf8(shell.output().unwrap().stderr).unwrap();
        assert!(error.contains("it cannot be written"), "{error}");
        assert_eq!(std::fs::read_to_string(folder.join(name)).unwrap(), "old");
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 3);
}
