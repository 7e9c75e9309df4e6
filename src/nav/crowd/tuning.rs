//! The numbers that set how crowds behave. Lengths are in ground steps and times in ticks.

use crate::space::GroundPoint;

/// A count of ticks since the crowd was made.
pub type Tick = u64;

/// The side of a cell.
pub const CELL: i32 = GroundPoint::PER_CELL;
/// Half the side of the box that a one-cell body keeps clear of walls.
pub const HALF_BOX: i32 = CELL * 3 / 8;
/// How far a line that is drawn round other units keeps from their cells.
pub const ELBOW_ROOM: i32 = CELL / 8;
/// The longest single move. It is under [`HALF_BOX`], so no move can skip past a corner.
pub const MAX_STRIDE: i32 = CELL / 3;
/// The longest shove.
pub const MAX_SHOVE: i32 = 256 * CELL;

/// Search steps that each tick gives to each queue: new routes, jams and long searches. A step is
/// about 100 ns.
pub const BUDGET: u32 = 250;
/// How many more for each hundred units on the map.
pub const BUDGET_FOR_A_HUNDRED: u32 = 30;
/// What a queue's budget can grow to while it is behind.
pub const MOST_BUDGET: u32 = 12_000;
/// Search steps after which any search is put off to the next ticks. A player's gets them all.
pub const QUICK_LIMIT: u32 = 6000;
/// Search steps that each tick then gives to a player's.
pub const PLAYER_BUDGET: u32 = 24_000;
/// The most steps of a search round units. Regions know nothing of units, so without a limit a
/// fence of them would flood the map.
pub const AVOIDING_LIMIT: u64 = 24_000;
/// Cells that a unit walks by a guess, while it waits for a long search.
pub const GUESS_CELLS: usize = 128;
/// The corners of a long route that a unit is given at once, and the cells.
pub const FAR_CORNERS: usize = 1024;
pub const FAR_CELLS: u64 = 8192;
/// The longest straight stretch between two waypoints.
pub const LONGEST_LEG: i32 = 128 * CELL;

/// Cells of its route that a unit looks along for others who stand in the way.
pub const LOOK_AHEAD: usize = 12;
/// Cells of its route that a unit wants kept clear when it asks a friend aside.
pub const RIGHT_OF_WAY: usize = 24;
/// The most cells that a search for a way round other units visits.
pub const DETOUR_LIMIT: u32 = 256;
/// The most cells of a pocket, walled off by units, that is noticed without a search for a way in.
pub const POCKET_LIMIT: usize = 40;
/// Units on a map past which a chaser's long way round minds only those within [`CHASER_VIEW`] cells.
pub const BATTLE: usize = 500;
pub const CHASER_VIEW: i32 = 24;
/// Extra cells that a unit walks rather than disturb a friend.
pub const POLITE_DETOUR: u64 = 4;
/// The most cells that a search for somewhere to step aside visits.
pub const ASIDE_LIMIT: u32 = 1024;
/// Free cells that a search for the places of a gathering may pass over, and four for each place.
pub const GATHERING_SLACK: usize = 1024;
/// The most cells of a door, or of the ground beside a corner, that a crowd spreads over.
pub const DOOR_LANES: i32 = 12;
/// The most steps of a search for another door.
pub const OTHER_DOOR_LIMIT: u32 = 2000;
/// The most cells that one search of a knot visits.
pub const KNOT_REACH: usize = 4096;
/// Search steps after which a tick plans no more moves of knots.
pub const KNOT_BUDGET: u32 = 500;
/// Search steps after which a swap tries no other fork.
pub const SWAP_LIMIT: u32 = 8000;
/// How many moves of a knot are planned ahead, among which any may begin.
pub const KNOT_MOVES: usize = 1024;
/// The most units that are followed to find out what a queue is waiting for.
pub const QUEUE_LIMIT: usize = 48;

/// How long a facing is kept before it may change again.
pub const TURN_TICKS: Tick = 5;
/// How long a walker can be held up and still count as moving.
pub const HITCH_TICKS: Tick = 3;
/// How often a blocked unit thinks again.
pub const RETHINK_TICKS: Tick = 4;
/// How often it repeats a search that failed.
pub const RETRY_TICKS: Tick = 32;
/// How long it lets someone of lower rank finish a step across its way.
pub const COURTESY_TICKS: Tick = 8;
/// How long it holds back after someone of higher rank has passed.
pub const DEFER_TICKS: Tick = 10;
/// How long a wait must last to be more than a hitch.
pub const STALL_TICKS: Tick = 20;
/// How long it stands in a queue that moves for everyone else.
pub const QUEUE_TICKS: Tick = 120;
/// How long it waits for someone who will not yield, when there is no way round.
pub const STANDOFF_TICKS: Tick = 60;
/// How long it goes on getting no nearer before it tries other tactics.
pub const FRUSTRATION_TICKS: Tick = 180;
/// How long it tries to get through a gathering that it is already inside.
pub const PACKED_TICKS: Tick = 120;
/// How long everyone in a jam must get no nearer for it to be a knot.
pub const KNOT_TICKS: Tick = 240;
/// How much time another door must promise to save, for a search to be worth it.
pub const LONG_QUEUE_TICKS: Tick = 60;
/// How long open ranks wait for the next to come.
pub const LATECOMER_TICKS: Tick = 300;
/// How long it tries in a jam without getting any nearer.
pub const GIVE_UP_TICKS: Tick = 1800;
/// How much longer for each unit on the map, since all of them may be queueing before it.
pub const GIVE_UP_TICKS_EACH: Tick = 60;
/// How long it must go unhindered for a jam to be forgotten.
pub const CALM_TICKS: Tick = 300;
/// How long it stays where it has stepped aside to.
pub const ASIDE_TICKS: Tick = 32;
/// How long a rank that it borrowed from those behind lasts.
pub const LOAN_TICKS: Tick = 24;
/// How long after one search for a long way round it may make another.
pub const REROUTE_TICKS: Tick = 60;

/// How often a chaser looks at its target.
pub const WATCH_TICKS: Tick = 4;
/// How often it looks when it cannot get at the target.
pub const DOZE_TICKS: Tick = 30;
/// Cells from its place by the target within which a chaser that is held up tries again that often.
pub const FRONT_RANKS: i32 = 2;
/// How much longer it waits for each cell beyond, and the longest.
pub const BIDE_TICKS_A_CELL: Tick = 40;
pub const MOST_BIDE_TICKS: Tick = 600;
/// How far past its gap a follower lets the leader go before it sets off.
pub const FOLLOW_SLACK: i32 = CELL * 3 / 2;
