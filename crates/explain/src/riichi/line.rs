//! The default answer: `7700 points, 4 han 30 fu: riichi, … (ron on 8s, south seat, east round)`.

use scorekeep_mahjong::riichi::{Payer, Score, Situation, Value, Wind, Yaku};

use crate::buffer::{Buffer, Phrase};

static YAKU: [Phrase; Yaku::ALL.len()] = {
    let mut phrases = [Phrase::new(&[]); _];
    let mut at = 0;
    while at < phrases.len() {
        phrases[at] = Phrase::new(&[", ", Yaku::ALL[at].id()]);
        at += 1;
    }
    phrases
};

/// By seat and then by round.
static WINDS: [[Phrase; 4]; 4] = {
    let mut phrases = [[Phrase::new(&[]); 4]; 4];
    let mut at = 0;
    while at < 16 {
        let (seat, round) = (Wind::ALL[at / 4].name(), Wind::ALL[at % 4].name());
        phrases[at / 4][at % 4] = Phrase::new(&[", ", seat, " seat, ", round, " round)"]);
        at += 1;
    }
    phrases
};

pub(super) fn score(score: &Score, out: &mut Buffer) {
    worth(score.value(), out);
    let list_start = out.as_bytes().len();
    for (yaku, count) in score.yaku() {
        out.push_phrase(&YAKU[yaku as usize]);
        if yaku.is_dora() {
            out.push(b" ");
            out.push_number(count);
        }
    }
    // Every yaku's phrase starts with a comma, but the first follows a colon.
    out.replace(list_start, b':');

    let situation = score.situation();
    let win = score.winning_tile();
    way(situation, out);
    let digit = if win.is_red() { 0 } else { win.rank().get() };
    out.push(b" on ");
    out.push(&[b'0' + digit, win.suit().letter() as u8]);
    winds(situation, out);
}

pub(super) fn value(value: &Value, situation: &Situation, out: &mut Buffer) {
    worth(value, out);
    way(situation, out);
    winds(situation, out);
}

fn worth(value: &Value, out: &mut Buffer) {
    out.push_number(value.points());
    out.push(b" points");
    shares(value, out);
    out.push(b", ");
    match (value.limit(), value.han(), value.fu()) {
        (None, Some(han), Some(fu)) => {
            out.push_number(han);
            out.push(b" han ");
            out.push_number(fu);
            out.push(b" fu");
        }
        (None, ..) => {}
        (Some(limit), ..) => {
            if value.yakuman() > 1 {
                out.push_number(value.yakuman());
                out.push(b"x ");
            }
            out.push(limit.id().as_bytes());
        }
    }
}

/// Who pays what, unless the discarder pays it all.
fn shares(value: &Value, out: &mut Buffer) {
    for (at, payment) in value.payments().enumerate() {
        let payer = payment.payer();
        if payer == Payer::Discarder && value.payments().count() == 1 {
            return;
        }
        out.push(if at > 0 { b", " } else { b" (" });
        match payer {
            Payer::Discarder => out.push(b"discarder "),
            Payer::Dealer => out.push(b"dealer "),
            Payer::NonDealer => out.push(b"each non-dealer "),
            _ => out.push(b"liable "),
        }
        out.push_number(payment.points());
    }
    out.push(b")");
}

fn way(situation: &Situation, out: &mut Buffer) {
    if situation.tsumo {
        out.push(b" (tsumo")
    } else {
        out.push(b" (ron")
    }
}

fn winds(situation: &Situation, out: &mut Buffer) {
    out.push_phrase(&WINDS[situation.seat as usize][situation.round as usize]);
}
