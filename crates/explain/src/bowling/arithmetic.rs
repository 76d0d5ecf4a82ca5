//! A frame's points in words, such as `strike 10 + 7 + 3 from frame 2`.

use scorekeep_bowling::{Ball, Frame};

pub(super) fn of(frame: &Frame) -> String {
    let balls = frame.balls();
    let (own, extra) = balls.split_at(balls.partition_point(|ball| !ball.turn().is_extra()));
    [
        own_pins(frame, own),
        current_frame_bonus(frame, own),
        extra_balls(frame, extra),
        later_balls(frame.bonus()),
        balls_to_come(frame).into(),
    ]
    .concat()
}

fn sum(balls: &[Ball]) -> String {
    let points = balls.iter().map(|ball| ball.points().to_string());
    points.collect::<Vec<_>>().join(" + ")
}

fn own_pins(frame: &Frame, own: &[Ball]) -> String {
    match own {
        [ball] if ball.is_strike() => format!("strike {}", ball.points()),
        [first, second] if second.is_spare() => format!("spare  {}", first.pins() + second.pins()),
        _ if frame.running_total().is_some() => format!("open   {}", sum(own)),
        _ => format!("       {}", sum(own)),
    }
}

/// The points that no ball accounts for.
fn current_frame_bonus(frame: &Frame, own: &[Ball]) -> String {
    let balls = frame.balls().iter().chain(frame.bonus());
    let from_balls: u16 = balls.map(|ball| u16::from(ball.points())).sum();
    match frame.points() - from_balls {
        0 => String::new(),
        bonus if own.len() == 1 => format!(" + {bonus}, whatever follows"),
        bonus => format!(" + {bonus}, its own first ball"),
    }
}

fn extra_balls(frame: &Frame, extra: &[Ball]) -> String {
    match extra {
        [] => String::new(),
        _ if frame.running_total().is_none() => format!(" + {}", sum(extra)),
        [_] => format!(" + {} from the extra ball", sum(extra)),
        _ => format!(" + {} from the extra balls", sum(extra)),
    }
}

fn later_balls(bonus: &[Ball]) -> String {
    let frames: Vec<u8> = bonus.iter().map(|ball| ball.turn().frame()).collect();
    match frames[..] {
        [] => String::new(),
        [first, second] if first != second => {
            format!(" + {} from frames {first} and {second}", sum(bonus))
        }
        [first, ..] => format!(" + {} from frame {first}", sum(bonus)),
    }
}

fn balls_to_come(frame: &Frame) -> &'static str {
    match (frame.running_total(), frame.balls(), frame.bonus()) {
        (Some(_), ..) => "",
        (None, [ball], []) if ball.is_strike() => " + the next two balls",
        (None, ..) => " + the next ball",
    }
}
