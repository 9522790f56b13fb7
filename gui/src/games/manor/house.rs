//! Builds the static parts of the house as one SVG picture.

use waxseal_engine::games::manor::{Board, Room, Rules, Spot, Square, Tile};

/// The width of a square in the picture.
const SQUARE: f32 = 40.0;
/// The width of the garden around the house, in squares.
pub const MARGIN: f32 = 0.2;

/// A room's floor, rug and furniture, which stands in its corners in reading order.
struct Decor {
    pattern: &'static str,
    floor: &'static str,
    rug: &'static str,
    corners: [&'static str; 4],
}

fn decor(icon: &str) -> Decor {
    let (pattern, floor, rug, corners) = match icon {
        "orangery" => ("tiles", "#b0693f", "#3c6e47", ["palm", "orange-tree", "orange-tree", "palm"]),
        "music-room" => ("parquet", "#b98a4e", "#7c2f3a", ["piano", "palm", "armchair", "table"]),
        "map-room" => ("planks", "#96683c", "#27566b", ["books", "books", "globe", "desk"]),
        "gallery" => ("parquet", "#c4a370", "#6d3358", ["statue", "painting", "painting", "statue"]),
        "wine-cellar" => ("flags", "#6f6a6b", "#5a2030", ["bottles", "barrels", "barrels", "bottles"]),
        "scullery" => ("tiles", "#6f8b96", "#8a6a3c", ["table", "sink", "stove", "barrels"]),
        "trophy-room" => ("planks", "#7d5433", "#3f5a32", ["books", "armchair", "pelt", "table"]),
        "chapel" => ("flags", "#9b968a", "#4b3a78", ["altar", "statue", "pews", "pews"]),
        "boudoir" => ("planks", "#b88f7c", "#94486a", ["chaise", "table", "palm", "armchair"]),
        "aviary" => ("flags", "#8f9a78", "#2f6b66", ["cage", "orange-tree", "palm", "cage"]),
        "nursery" => ("parquet", "#c9a67a", "#4f7396", ["cradle", "blocks", "armchair", "table"]),
        "darkroom" => ("tiles", "#4d4048", "#6b1f22", ["trays", "sink", "bottles", "trays"]),
        _ => ("planks", "#96683c", "#55406e", ["books", "palm", "armchair", "table"]),
    };
    Decor { pattern, floor, rug, corners }
}

/// The left, top, width and height of a room or the pool, in squares.
pub fn extent(board: &Board, place: Spot) -> [f32; 4] {
    let Some([first, last]) = board.corners(place) else { return [0.0; 4] };
    [first.x, first.y, last.x - first.x + 1, last.y - first.y + 1].map(f32::from)
}

/// The middles of a room's four corners, in squares and in reading order.
fn nooks([x, y, width, height]: [f32; 4]) -> [[f32; 2]; 4] {
    let inset = (width.min(height) / 2.0).min(0.8);
    let (left, right, top, bottom) = (x + inset, x + width - inset, y + inset, y + height - inset);
    [[left, top], [right, top], [left, bottom], [right, bottom]]
}

/// The position of a room's secret stairs, in squares. They are in its outermost corner.
pub fn stairs(board: &Board, room: Room) -> Option<[f32; 2]> {
    board.passage(room)?;
    let area @ [x, y, ..] = extent(board, Spot::Room(room));
    Some(nooks(area)[usize::from(x > 0.0) + 2 * usize::from(y > 0.0)])
}

/// Builds the SVG.
pub fn draw(rules: &Rules) -> String {
    let board = rules.board();
    let [width, height] =
        [board.size().x, board.size().y].map(|side| (f32::from(side) + 2.0 * MARGIN) * SQUARE);
    let edge = -MARGIN * SQUARE;
    let inside: Vec<Square> = board.squares().filter(|&square| board.tile(square) != Tile::Outside).collect();
    let corner = |square: Square| [square.x, square.y].map(|at| f32::from(at) * SQUARE);
    let strip = |squares: &[Square]| {
        let ([x, y], length) = (corner(squares[0]), squares.len() as f32 * SQUARE);
        format!("M{x} {y}h{length}v{SQUARE}h-{length}z")
    };
    let floor: String =
        inside.chunk_by(|left, &right| left.towards((1, 0)) == Some(right)).map(strip).collect();

    let (mut rooms, mut walls, mut fittings) = (String::new(), String::new(), String::new());
    for room in rules.rooms() {
        let [x, y, w, h] = extent(board, Spot::Room(room)).map(|length| length * SQUARE);
        rooms += &furnished(rules, room);
        walls += &format!("M{x} {y}h{w}v{h}h-{w}z");
    }
    for &square in &inside {
        let [x, y] = corner(square);
        let sides = [((0, -1), "h40"), ((-1, 0), "v40"), ((1, 0), "m40 0v40"), ((0, 1), "m0 40h40")];
        for (way, side) in sides {
            if square.towards(way).is_none_or(|beside| board.tile(beside) == Tile::Outside) {
                walls += &format!("M{x} {y}{side}");
            }
        }
        let (piece, turn) = match board.tile(square) {
            Tile::Intrigue => ("intrigue", 0),
            Tile::Doorway(to) => {
                let turn = if to.y == square.y {
                    [270, 90][usize::from(to.x > square.x)]
                } else {
                    [0, 180][usize::from(to.y > square.y)]
                };
                (if board.tile(to) == Tile::Inside(Spot::Pool) { "steps" } else { "door" }, turn)
            }
            _ => continue,
        };
        fittings += &format!(
            r##"<use href="#{piece}" transform="translate({} {}) rotate({turn})"/>"##,
            x + 20.0,
            y + 20.0
        );
    }
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{edge} {edge} {width} {height}"><defs>{furniture}</defs>
        <rect x="{edge}" y="{edge}" width="{width}" height="{height}" rx="12" fill="url(#hedge)"/>
        <path d="{floor}" fill="url(#marble)"/><path d="{floor}" fill="url(#lamp)" opacity=".7"/>{rooms}{pool}
        <g fill="none" stroke-linecap="square">
          <path d="{walls}" stroke="#000" stroke-opacity=".5" stroke-width="14" transform="translate(2 4)" filter="url(#blur)"/>
          <path d="{walls}" stroke="#241a17" stroke-width="10"/><path d="{walls}" stroke="#5a4538" stroke-width="4"/>
        </g>{fittings}</svg>"##,
        furniture = include_str!("furniture.svg"),
        pool = pool(board),
    )
}

fn furnished(rules: &Rules, room: Room) -> String {
    let Decor { pattern, floor, rug, corners } = decor(rules.icon(room));
    let area = extent(rules.board(), Spot::Room(room));
    let [x, y, w, h] = area.map(|length| length * SQUARE);
    let inset = |by: f32| {
        let (across, down) = ((w * 0.17 + by).min(w / 2.0 - 1.0), (h * 0.2 + by).min(h / 2.0 - 1.0));
        format!(
            r#"x="{}" y="{}" width="{}" height="{}""#,
            x + across,
            y + down,
            w - 2.0 * across,
            h - 2.0 * down
        )
    };
    let mut furniture = String::new();
    for (nook, piece) in nooks(area).into_iter().zip(corners) {
        let is_stairs = stairs(rules.board(), room) == Some(nook);
        if is_stairs || w.min(h) >= 3.0 * SQUARE {
            let (piece, [x, y]) = (if is_stairs { "stairs" } else { piece }, nook.map(|at| at * SQUARE));
            furniture += &format!(r##"<use href="#{piece}" x="{x}" y="{y}"/>"##);
        }
    }
    let whole = format!(r#"x="{x}" y="{y}" width="{w}" height="{h}""#);
    format!(
        r##"<rect {whole} fill="{floor}"/><rect {whole} fill="url(#{pattern})"/>
        <rect {} rx="5" fill="{rug}" stroke="#000" stroke-opacity=".3" stroke-width="2"/>
        <rect {} rx="2" fill="none" stroke="#f1d9a0" stroke-opacity=".5" stroke-width="2" stroke-dasharray="7 3"/>
        <rect {whole} fill="url(#lamp)"/><g filter="url(#drop)">{furniture}</g>"##,
        inset(0.0),
        inset(6.0),
    )
}

fn pool(board: &Board) -> String {
    let area = extent(board, Spot::Pool);
    let [x, y, w, h] = area.map(|length| length * SQUARE);
    let lilies = nooks(area).map(|[x, y]| {
        format!(
            r##"<use href="#lily" transform="translate({} {}) rotate({})"/>"##,
            x * SQUARE,
            y * SQUARE,
            x * y * 40.0
        )
    });
    let ripples = [0.2, 0.3, 0.4].map(|share| format!(r#"<ellipse rx="{}" ry="{}"/>"#, w * share, h * share));
    format!(
        r##"<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="6" fill="#f3ecda" stroke="#7d6f52" stroke-width="2" filter="url(#drop)"/>
        <rect x="{}" y="{}" width="{}" height="{}" rx="18" fill="url(#water)" stroke="#17394a" stroke-width="3"/>
        <g transform="translate({} {})" fill="none" stroke="#fff" stroke-opacity=".13" stroke-width="2">{}</g>{}"##,
        x + 9.0,
        y + 9.0,
        w - 18.0,
        h - 18.0,
        x + w / 2.0,
        y + h / 2.0,
        ripples.concat(),
        lilies[..2].concat(),
    )
}
