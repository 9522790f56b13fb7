use super::*;
use crate::words;
use waxseal_protocol::{FileDamage, Format};

#[test]
fn text_is_escaped_and_markup_is_not() {
    let page = wrap(None, html! { li { "<i x=\"&\">\u{202e}" } }).into_string();
    assert!(page.contains(r"<li>&lt;i x=&quot;&amp;&quot;&gt;\u{202e}</li>"), "{page}");
}

#[test]
fn a_file_from_a_later_release_is_not_called_damaged() {
    let page = |why| unreadable(&why, &words("en")).into_string();
    let later = page(Unreadable::LaterFormat(Format(99)));
    assert!(later.contains("<h2>unread</h2>") && later.contains("update Waxseal"), "{later}");
    assert!(!later.contains("damaged"), "{later}");
    assert!(page(FileDamage::Empty.into()).contains("<h2>damaged</h2>"));
}
