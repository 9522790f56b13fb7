//! A game of Final Judgement that ends in a tie.

/// The smallest content for Final Judgement. Its sets are alike, its answers ruinous and its names worthless, so
/// `hard` bots take a coin in both rounds, end level, and play rock, paper, scissors.
pub fn level_judgement() -> String {
    let question = r#"{ text = "Well?", a = { then = { coins = -6 }, text = "Yes", said_by = ["x"] }, b = { text = "No", said_by = ["y"], then = { coins = -6 } } }"#;
    let questions = [question; 4].join(",\n");
    let figure =
        |key| format!(r#"{{ key = "{key}", name = "{key}", epithet = "The Plain", portrait = "Dull." }}"#);
    let [x, y] = ["x", "y"].map(figure);
    let sets = ["North", "East", "South", "West"].map(|name| {
        format!(
            r#"[[sets]]
name = "{name}"
blurb = "Like the others."
power = {{ name = "Bow", kind = "encore", coins = 0 }}
figures = [{x}, {y}]
questions = [{questions}]
"#
        )
    });
    let heading = r#"game = "judgement"
version = 2
numbers = { coins = 48, supporters = 28, starting_coins = 6, starting_supporters = 3, supporter_price = 5, turn_cards_used = 1, naming_points = [0] }
turn_cards = [{ name = "A Quiet Week", story = "Nothing happens.", to = { most = "turn-cards" } }]
"#;
    heading.to_owned() + &sets.concat()
}
