//! A player who sees only the screen clicks enemies, among companions and loot labels.
//!
//! Each enemy of the game in the folder `brawl` is tinted a colour that nothing else has.

use std::time::Duration;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::desktop::Desktop;
use crate::screen::Screen;

/// Which of red, green and blue a colour has, if it has each either clearly or not at all.
fn hue(colour: [u8; 3]) -> Option<[bool; 3]> {
    let hue = colour.map(|it| it >= 50);
    let is_pure = colour.iter().all(|it| !(7..50).contains(it));
    (is_pure && hue.contains(&true) && hue.contains(&false)).then_some(hue)
}

/// Any place at which an enemy shows, unless it is of the hue `but`. A small one is as likely as a large.
fn find_enemy(
    screen: &Screen,
    but: Option<[bool; 3]>,
    dice: &mut Pcg32,
) -> Option<([usize; 2], [bool; 3])> {
    let places = (90..560)
        .step_by(2)
        .flat_map(|y| (190..1050).step_by(2).map(move |x| [x, y]));
    let solid = |[x, y]: [usize; 2]| {
        let own = hue(screen.at([x, y])).filter(|it| Some(*it) != but)?;
        let round = [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
        (round.iter().all(|it| hue(screen.at(*it)) == Some(own))).then_some(([x, y], own))
    };
    let mut found: Vec<_> = places.filter_map(solid).collect();
    let mut hues: Vec<_> = found.iter().map(|it| it.1).collect();
    hues.sort_unstable();
    hues.dedup();
    let wanted = hues.get(dice.next_u32() as usize % hues.len().max(1))?;
    found.retain(|it| it.1 == *wanted);
    Some(found[dice.next_u32() as usize % found.len()])
}

/// Makes so many clicks, each on another enemy than the last, and says how many did not attack it.
fn misses(desktop: &mut Desktop, arguments: &str, clicks: usize, pauses: bool) -> usize {
    desktop.play(&format!("brawl {arguments}"));
    desktop.expect("the fight is on", |game| {
        game.in_combat() && game.ticks() > 90
    });
    let (mut dice, mut clicked) = (Pcg32::seed_from_u64(1), Vec::new());
    while clicked.len() < clicks {
        if pauses {
            desktop.set_paused(true);
        }
        if let Some(([x, y], hue)) =
            find_enemy(&desktop.screen(), clicked.last().copied(), &mut dice)
        {
            desktop.xdotool(&format!("mousemove {x} {y} click --delay 0 1"));
            clicked.push(hue);
        }
        if pauses {
            desktop.set_paused(false);
        }
        desktop.next_frame();
        std::thread::sleep(Duration::from_millis(50));
        desktop.next_frame();
    }
    desktop.signal("TERM");
    assert!(desktop.wait_for_exit().success());

    let mut attacked = Vec::new();
    desktop.review(|game| {
        assert_eq!(game.selection(), []);
        let tint = game
            .hero()
            .target
            .and_then(|id| Some(game.character(id)?.tint));
        attacked.push(tint.and_then(|it| hue([it.r, it.g, it.b])));
    });
    attacked.dedup();
    let attacked: Vec<_> = attacked.into_iter().flatten().collect();
    strsim::generic_levenshtein(&clicked, &attacked)
}

/// In the first fight the enemies flit about as the click comes. In the second all are in one heap
/// and the hero runs about in it, so the player stops the game to aim.
#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn of_200_clicks_on_a_visible_enemy_198_attack_it() {
    let mut desktop = Desktop::new();
    desktop.link("brawl");

    let at_range = misses(&mut desktop, "--class archer --start range.tmj", 130, false);
    let in_melee = misses(&mut desktop, "--class knight --start melee.tmj", 70, true);

    println!("{at_range} and {in_melee} missed");
    assert!(at_range + in_melee <= 2, "{at_range} and {in_melee} missed");
}
