use super::*;

const RECORD: &[u8] = b"WAXSEAL\nnew";

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_file_replaces_only_an_empty_one_or_one_of_its_own_kind() {
    let page = |doctype, policy: &str| format!("<!{doctype} html><head><meta content=\"{policy}\"><title>");
    let samples = [
        (Some(FileKind::Record), "WAXSEAL\nold".to_owned()),
        (Some(FileKind::Page), page("DOCTYPE", PAGE_POLICY)),
        (Some(FileKind::Page), page("doctype", PAGE_POLICY)),
        (Some(FileKind::Content), "\u{feff}# Ours\r\ngame = \"cloister\"\r\n".to_owned()),
        (None, page("DOCTYPE", "default-src 'none'")),
        (None, "WAXSEALJ".to_owned()),
        (None, "[package]\ngame = 1".to_owned()),
        (None, "\n".to_owned()),
    ];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out");
    for kind in [FileKind::Record, FileKind::Page, FileKind::Content] {
        for (old_kind, old) in samples.iter().chain(&[(Some(kind), String::new())]) {
            fs::write(&path, old).unwrap();
            let (expected, left) = match *old_kind == Some(kind) {
                true => (Ok(()), "new"),
                false => (Err(Notice::NotReplaced(path.clone())), old.as_str()),
            };
            assert_eq!(check(&path, kind), expected, "{kind:?} over {old}");
            assert_eq!(&fs::read_to_string(&path).unwrap(), old);
            assert_eq!(write(&path, kind, b"new"), expected);
            assert_eq!(fs::read_to_string(&path).unwrap(), left);
            assert_eq!(names(folder.path()), ["out"]);
        }
    }
}

#[test]
fn a_check_refuses_what_a_write_would_and_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for bad in ["", ".", "gone/out", "gone/", "gone/.", "gone/..", &"n".repeat(300)] {
        let path = folder.path().join(bad);
        assert!(matches!(check(&path, FileKind::Record), Err(Notice::Disk { .. })), "{bad}");
        assert_eq!(write(&path, FileKind::Record, RECORD), check(&path, FileKind::Record));
    }
    assert!(check(Path::new(""), FileKind::Record).is_err());
    assert_eq!(check(&folder.path().join("out"), FileKind::Record), Ok(()));
    assert!(names(folder.path()).is_empty());
}

#[test]
fn the_old_file_is_never_written_to_unless_it_is_empty() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out");
    for (old, seen) in [(&b"WAXSEAL\nold"[..], &b"WAXSEAL\nold"[..]), (b"", RECORD)] {
        fs::write(&path, old).unwrap();
        let second_name = folder.path().join(old.len().to_string());
        fs::hard_link(&path, &second_name).unwrap();
        write(&path, FileKind::Record, RECORD).unwrap();
        let bytes = fs::read(second_name).unwrap();
        assert_eq!((&bytes[..], &fs::read(&path).unwrap()[..]), (seen, RECORD));
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [link, file, circle] = ["link", "file", "circle"].map(|name| folder.path().join(name));
    symlink("file", &link).unwrap();
    write(&link, FileKind::Record, b"WAXSEAL\nold").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    write(&link, FileKind::Record, RECORD).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&file).unwrap(), RECORD);
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    symlink("circle", &circle).unwrap();
    assert!(check(&circle, FileKind::Record).is_err());
}

#[cfg(unix)]
#[test]
fn a_pipe_and_a_device_are_written_to() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert_eq!(check(&pipe, FileKind::Record), Ok(()));
    std::thread::scope(|scope| {
        let reader = scope.spawn(|| fs::read(&pipe).unwrap());
        write(&pipe, FileKind::Record, RECORD).unwrap();
        assert_eq!(reader.join().unwrap(), RECORD);
    });
    let null = Path::new("/dev/null");
    assert_eq!((check(null, FileKind::Page), write(null, FileKind::Page, b"page")), (Ok(()), Ok(())));
}

#[cfg(target_os = "linux")]
#[test]
fn a_descriptor_of_a_file_with_no_name_is_written_to() {
    use std::os::fd::AsRawFd;
    let file = tempfile::tempfile().unwrap();
    let path = PathBuf::from(format!("/dev/fd/{}", file.as_raw_fd()));
    write(&path, FileKind::Record, b"WAXSEAL\nolder").unwrap();
    write(&path, FileKind::Record, RECORD).unwrap();
    assert_eq!(io::read_to_string(file).unwrap().as_bytes(), RECORD);
}
