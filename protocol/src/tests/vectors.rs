//! The test vectors of the record's specification.

use crate::crypto::cipher::Key;
use crate::crypto::group::{EncodedScalar, Point};
use crate::crypto::hash::{Digest, hash, hash_to_point, hash_to_scalar};
use crate::crypto::proof::{DleqProof, SchnorrProof};
use crate::crypto::secret::Secret;
use crate::format::dice::Roll;
use crate::format::position::{ChainPosition, Context};
use crate::format::rekey::Rekey;
use crate::format::split::EncryptedShare;
use crate::{Format, Head, RecordStep, TableId};
use serde::Serialize;
use waxseal_engine::{Face, Seat, bytes};

fn line(name: &str, value: impl Serialize) -> String {
    let encoded: Vec<String> = bytes::encode(&value).chunks(32).map(hex::encode).collect();
    format!("{name}\n    {}\n", encoded.join("\n    "))
}

#[test]
fn the_specification_has_the_true_vectors() {
    let (secret, value) = (Secret::new(7u8.into()), 1000u32);
    let face = Point::from(hash_to_point("face", &Face(3)));
    let roll = Roll { table: TableId::from_bytes([1; 32]), number: 0 };
    let position = ChainPosition { step: RecordStep(5), head: Head(Digest([2; 32])) };
    let context = Context { table: roll.table, position, seat: Seat(1), request: 0 };
    let vectors = [
        line("enc(\"waxseal/1\", \"test\", v)", ("waxseal/1", "test", value)),
        line("H(\"test\", v)", hash("test", &value)),
        line("Hs(\"test\", v)", EncodedScalar(hash_to_scalar("test", &value))),
        line("P = Hp(\"face\", 3)", face),
        line("D(x, 32, \"test\", v)", secret.kdf().bytes::<32>("test", &value)),
        line("Ds(x, \"test\", v)", EncodedScalar(secret.kdf().scalar("test", &value))),
        line(
            "enc(Lock(D(x, 32, \"test\", v), v))",
            Key::derive(secret.kdf(), "test", &value).encrypt(&value),
        ),
        line("a Known point X, as a SchnorrProof for the context v", SchnorrProof::prove(&secret, &value)),
        line("a Product x·P, as a DleqProof for the context v", DleqProof::prove(&secret, &face, &value)),
        line(
            "enc(roll 0 with sides 6, 6 and 200, at the table 01…01, from the shares 02…02 and 03…03)",
            roll.numbers(&[[2; 32], [3; 32]], &[6, 6, 200]),
        ),
        line(
            "the new secret 8 after x, as a Rekey with the dice 04…04, for ctx = (01…01, step 5, 02…02, seat 1, request 0)",
            Rekey::new(&Secret::new(8u8.into()), &secret, context, Digest([4; 32])),
        ),
        line(
            "the share 9 from x to the keeping key P, as EncryptedShare 0 of format 2, for that ctx",
            EncryptedShare::new(Format::SECOND, &secret, (context, 0), &9u8.into(), &face),
        ),
    ];
    let specification =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/record.md")).unwrap();
    assert!(
        specification.replace("\r\n", "\n").contains(&vectors.concat()),
        "they are:\n{}",
        vectors.concat()
    );
}
