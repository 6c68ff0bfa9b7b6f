//! No command destroys what the user had. Descriptors are named only through links in a scratch
//! folder, so that a fault here cannot replace anything in `/dev`.

use std::fs::{self, Permissions};
use std::io::Write;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::{Run, lines, out, puzzles, start};

const READERS: [&str; 7] =
    ["check", "solve", "rate", "explain", "convert", "convert -f csv", "print"];
const NOBODY: u32 = 65534;

/// A folder with a puzzle in `in`, the line "old" in `log`, and links `fd0` to `fd3`.
struct Scratch(TempDir);

impl Scratch {
    fn new() -> Self {
        let scratch = Self(tempfile::tempdir().unwrap());
        fs::write(scratch.path("in"), lines(puzzles(1))).unwrap();
        fs::write(scratch.path("log"), "old\n").unwrap();
        for fd in 0..4 {
            symlink(format!("/proc/self/fd/{fd}"), scratch.path(&format!("fd{fd}"))).unwrap();
        }
        scratch
    }

    fn of_root() -> Self {
        let scratch = Self::new();
        let (owner, ..) = scratch.rights("log");
        assert_eq!(owner, 0, "it takes root to act for two users");
        scratch
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into_owned()
    }

    fn names(&self) -> Vec<PathBuf> {
        let mut names: Vec<_> = fs::read_dir(&self.0).unwrap().map(|e| e.unwrap().path()).collect();
        names.sort();
        names
    }

    fn set_mode(&self, name: &str, mode: u32) {
        fs::set_permissions(self.path(name), Permissions::from_mode(mode)).unwrap();
    }

    /// The owner, group and mode.
    fn rights(&self, name: &str) -> (u32, u32, u32) {
        let metadata = fs::metadata(self.path(name)).unwrap();
        (metadata.uid(), metadata.gid(), metadata.mode())
    }

    /// Runs a script in which `$S` is the command. The limit stops a file that feeds itself.
    fn shell(&self, script: &str) -> Run {
        let mut shell = Command::new("sh");
        shell.args(["-ec", &format!("ulimit -f 2000; {script}")]).current_dir(&self.0);
        let output = shell.env("S", env!("CARGO_BIN_EXE_sudokit")).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let (out, err) = (text(&output.stdout), text(&output.stderr));
        Run { succeeded: output.status.success(), out, err }
    }

    #[track_caller]
    fn succeeds(&self, script: &str) {
        let run = self.shell(script);
        assert!(run.succeeded, "{script}: {}", run.err);
    }

    /// The script must fail for `cause`, and leave `file` and the folder as they were.
    #[track_caller]
    fn refuses(&self, script: &str, cause: &str, file: &str) {
        let before = (self.read(file), self.names());
        let run = self.shell(script);
        assert!(!run.succeeded && run.err.contains(cause), "{script}: {}", run.err);
        assert_eq!((self.read(file), self.names()), before, "{script}");
    }
}

/// Each command that writes, with what it writes.
fn writers() -> impl Iterator<Item = (String, String)> {
    let input = lines(puzzles(1));
    let readers = READERS.map(|command| (format!("$S {command} in"), out(command, &input)));
    readers.into_iter().chain([("$S generate -s 3".to_owned(), input)])
}

#[test]
fn a_descriptor_is_added_to() {
    for (command, result) in writers() {
        for to in ["fd1 >>log", "fd2 2>>log", "fd3 3>>log", "log >>log", "fd1 | cat >>log"] {
            let scratch = Scratch::new();
            scratch.succeeds(&format!("{command} -o {to}; {command} -o {to}"));
            assert_eq!(scratch.read("log"), format!("old\n{result}{result}"), "{command} -o {to}");
        }
        let scratch = Scratch::new();
        scratch.succeeds(&format!("(echo a; {command} -o fd1; echo b) >log"));
        assert_eq!(scratch.read("log"), format!("a\n{result}b\n"), "{command}");
        scratch.succeeds(&format!("(rm log; {command} -o fd1; {command} -o fd3) >log 3>&1"));
        assert!(scratch.path("fd1").is_symlink() && scratch.path("fd3").is_symlink());
    }
}

#[test]
fn a_link_stays_a_link() {
    for (command, result) in writers() {
        let scratch = Scratch::new();
        scratch.succeeds("mkdir sub; ln -s ../log sub/a; ln -s ../new sub/b; ln -s sub/b c");
        scratch.succeeds(&format!("{command} -o sub/a; {command} -o c"));
        assert_eq!([scratch.read("log"), scratch.read("new")], [&*result; 2], "{command}");
        scratch.succeeds("ln -s loop loop; ln -s /proc/self/fd/99 closed");
        for link in ["loop", "closed"] {
            scratch.refuses(&format!("{command} -o {link}"), "cannot write", "log");
        }
        assert!(
            ["sub/a", "sub/b", "c", "loop", "closed"].iter().all(|n| scratch.path(n).is_symlink())
        );
    }
}

#[test]
fn an_input_keeps_its_bad_records() {
    let scratch = Scratch::new();
    fs::write(scratch.path("a"), lines(puzzles(1)) + &"1".repeat(80)).unwrap();
    scratch.succeeds("ln a hard; ln -s a soft");
    for command in READERS {
        for from in ["a", "<a", "in - <a", "fd0 <a", "fd3 3<a", "hard", "soft"] {
            scratch.refuses(&format!("$S {command} -o a {from}"), "would lose its bad", "a");
        }
    }
    assert!(!scratch.shell("$S convert -o new <a").succeeded);
    assert_eq!(scratch.read("new"), lines(puzzles(1)));
    scratch.succeeds("$S solve -o in <in");
    assert_eq!(scratch.read("in"), lines([puzzles(1)[0].solution()]));
}

#[test]
fn a_run_that_could_not_read_everything_replaces_no_file() {
    let scratch = Scratch::new();
    fs::write(scratch.path("a"), lines(puzzles(1)) + &"1".repeat(80)).unwrap();
    for command in READERS {
        scratch.refuses(&format!("cat a | $S {command} -o a"), "nothing is written to a", "a");
        scratch.refuses(&format!("$S {command} a -o log"), "nothing is written to log", "log");
    }
}

#[test]
fn a_pipe_does_not_hide_that_a_board_would_be_lost() {
    let scratch = Scratch::new();
    fs::write(scratch.path("a"), lines(puzzles(1)) + &".".repeat(81)).unwrap();
    scratch.refuses("cat a | $S solve -o a", "would lose its bad records", "a");

    assert!(!scratch.shell("$S solve a -o log").succeeded);
    assert_eq!(scratch.read("log"), lines([puzzles(1)[0].solution()]));
    assert!(!scratch.shell("cat a | $S check -o log").succeeded);
    assert!(scratch.read("log").ends_with("several solutions\n"));
}

#[test]
fn an_input_is_not_written_while_it_is_read() {
    let scratch = Scratch::new();
    for command in READERS {
        for how in ["in >>in", "<in >>in", "in 1<>in", "in -o fd1 >>in", "in -o fd3 3>>in"] {
            scratch.refuses(&format!("$S {command} {how}"), "also an input", "in");
        }
    }
    scratch.succeeds("$S generate -s 1 <in >>in");
    assert!(scratch.shell("$S convert </dev/null >/dev/null").err.contains("found no board"));
}

#[test]
fn named_pipes_are_read_and_written() {
    let scratch = Scratch::new();
    scratch.succeeds("mkfifo p q; cat in >p & cat q >log & $S convert p -o q; wait");
    scratch.succeeds("cat in >p & $S convert p >>log; wait");
    assert_eq!(scratch.read("log"), scratch.read("in").repeat(2));
}

#[test]
fn a_read_only_file_is_refused() {
    let scratch = Scratch::new();
    scratch.set_mode("log", 0o444);
    for (command, _) in writers() {
        scratch.refuses(&format!("{command} -o log"), "log: the file is read-only", "log");
    }
}

#[test]
fn a_replaced_file_keeps_its_mode() {
    for (command, result) in writers() {
        let scratch = Scratch::new();
        scratch.set_mode("log", 0o640);
        let before = scratch.rights("log");
        scratch.succeeds(&format!("{command} -o log; {command} -o new"));
        assert_eq!((scratch.read("log"), scratch.rights("log")), (result, before), "{command}");
        assert_eq!(scratch.rights("new"), scratch.rights("in"), "{command}");
    }
}

#[test]
#[ignore = "needs root, and a temporary folder with extended attributes"]
fn a_replaced_file_keeps_its_owner_and_attributes() {
    for (command, result) in writers() {
        let scratch = Scratch::of_root();
        let log = scratch.path("log");
        chown(&log, Some(NOBODY), Some(NOBODY)).unwrap();
        xattr::set(&log, "user.note", b"mine").expect("the file system has no attributes");
        scratch.set_mode("log", 0o640);
        let before = scratch.rights("log");
        scratch.succeeds(&format!("{command} -o log"));
        assert_eq!((scratch.read("log"), scratch.rights("log")), (result, before), "{command}");
        assert_eq!(xattr::get(&log, "user.note").unwrap().unwrap(), b"mine", "{command}");
    }
}

#[test]
#[ignore = "needs root"]
fn the_file_of_another_user_stays_theirs() {
    let scratch = Scratch::of_root();
    // The other user may not be able to reach the build folder.
    fs::copy(env!("CARGO_BIN_EXE_sudokit"), scratch.path("copy")).unwrap();
    let script = format!(
        "setpriv --reuid {NOBODY} --regid {NOBODY} --clear-groups ./copy generate -s 3 -o log"
    );
    scratch.set_mode(".", 0o777);
    scratch.set_mode("log", 0o644);
    scratch.refuses(&script, "Permission denied", "log");

    fs::write(scratch.path("log"), "old\n".repeat(100)).unwrap();
    scratch.set_mode("log", 0o666);
    let before = (scratch.rights("log"), scratch.names());
    scratch.succeeds(&script);
    assert_eq!(scratch.read("log"), lines(puzzles(1)));
    assert_eq!((scratch.rights("log"), scratch.names()), before);
}

#[test]
fn a_failed_write_leaves_the_old_file() {
    let script = "trap '' XFSZ; ulimit -f 1; $S generate -s 1 -n 100 -o log";
    Scratch::new().refuses(script, "cannot write log", "log");
}

/// More than a pipe holds, so that the command is at work once this is written.
fn much_input() -> String {
    lines(puzzles(1)) + &"\n".repeat(1 << 17)
}

#[test]
fn a_signal_leaves_the_old_file_and_no_draft() {
    let scratch = Scratch::new();
    let (before, log) = (scratch.names(), scratch.path("log"));
    for command in READERS {
        for signal in [2, 9, 15] {
            let mut child = start(command, &["-o", log.to_str().unwrap()]);
            let mut stdin = child.stdin.take().unwrap();
            stdin.write_all(much_input().as_bytes()).unwrap();
            // The second ends it where the tests are run with INT ignored, as in the background.
            scratch.succeeds(&format!("kill -{signal} {0}; kill -15 {0}", child.id()));
            assert!(child.wait().unwrap().signal().is_some(), "{command}");
            assert_eq!((&*scratch.read("log"), &scratch.names()), ("old\n", &before), "{command}");
        }
    }
}

#[test]
fn a_run_under_nohup_outlives_its_terminal() {
    let scratch = Scratch::new();
    let mut nohup = Command::new("nohup");
    nohup.args([env!("CARGO_BIN_EXE_sudokit"), "convert", "-o", "log"]).current_dir(&scratch.0);
    let mut child = nohup.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(much_input().as_bytes()).unwrap();
    scratch.succeeds(&format!("kill -HUP {}", child.id()));
    assert!(child.wait().unwrap().success());
    assert_eq!(scratch.read("log"), lines(puzzles(1)));
}
