use crate::riichi::rules::{PaoHonba, Rules, Situation};

/// Someone who pays for a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Payer {
    /// The player who discarded the winning tile.
    Discarder,
    /// The dealer, on another player's tsumo.
    Dealer,
    /// Each of the other players, on a tsumo.
    NonDealer,
    /// The player who is liable under pao. This comes on top of any other share of theirs.
    Liable,
}

impl Payer {
    /// Its name in JSON: `ron`, `dealer`, `non_dealer` or `liable`.
    pub fn id(self) -> &'static str {
        ["ron", "dealer", "non_dealer", "liable"][self as usize]
    }
}

/// What each payer of one kind hands over.
///
/// ```
/// use scorekeep_mahjong::riichi::{self, Payer, Rules, Situation};
///
/// let mut situation = Situation::default();
/// situation.tsumo = true;
/// situation.honba = 1;
/// let value = riichi::points(3, Some(30), &situation, &Rules::TENHOU)?;
/// let payments = value.payments().map(|each| (each.payer(), each.count(), each.points()));
/// assert!(payments.eq([(Payer::Dealer, 1, 2100), (Payer::NonDealer, 2, 1100)]));
/// # Ok::<(), scorekeep_mahjong::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Payment {
    payer: Payer,
    count: u32,
    times: u32,
    basic_points: u32,
    honba: u32,
}

impl Payment {
    /// Who pays.
    pub fn payer(&self) -> Payer {
        self.payer
    }

    /// How many players pay this much.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// What each pays: the share, rounded up to a hundred, and the honba.
    #[inline(always)]
    pub fn points(&self) -> u32 {
        self.share().next_multiple_of(100) + self.honba
    }

    /// What each owes for the hand itself, before rounding.
    #[inline(always)]
    pub fn share(&self) -> u32 {
        self.times * self.basic_points
    }

    /// What each pays for the honba.
    pub fn honba(&self) -> u32 {
        self.honba
    }
}

/// All that the payments depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Terms {
    basic_points: u32,
    /// The part of them that a liable player answers for.
    covered: u32,
    honba_points: u16,
    pub(super) honba: u8,
    pao_honba: PaoHonba,
    players: u8,
    is_dealer: bool,
    pub(crate) tsumo: bool,
}

impl Terms {
    #[inline(always)]
    pub(super) fn new(
        basic_points: u32,
        covered: u32,
        situation: &Situation,
        rules: &Rules,
    ) -> Self {
        Self {
            basic_points,
            covered,
            honba_points: rules.honba_points,
            honba: situation.honba,
            pao_honba: rules.pao_honba,
            players: rules.players(),
            is_dealer: situation.is_dealer(),
            tsumo: situation.tsumo,
        }
    }

    /// A payment for each kind of payer, though there may be none of that kind.
    #[inline(always)]
    pub(super) fn payments(&self) -> [Payment; 4] {
        // Conditions are multiplied in as 0 or 1, since wins are too varied to branch on.
        let tsumo = u32::from(self.tsumo);
        let dealer_won = u32::from(self.is_dealer);
        let has_pao = self.covered > 0;
        let honba_is_liable = has_pao & (self.tsumo | (self.pao_honba == PaoHonba::Liable));

        // How many players of each kind pay.
        let others = u32::from(self.players) - 1;
        let discarders = 1 - tsumo;
        let dealers = tsumo * (1 - dealer_won);
        let non_dealers = tsumo * (others + dealer_won - 1);

        // How many times the basic points each pays. A liable player takes over all of a tsumo
        // and half of a ron.
        let by_discarder = 4 + 2 * dealer_won;
        let by_dealer = 2;
        let by_non_dealer = 1 + dealer_won;
        let by_liable =
            dealers * by_dealer + non_dealers * by_non_dealer + discarders * by_discarder / 2;

        let each_honba = u32::from(self.honba_points);
        let all_honba = u32::from(self.honba) * each_honba;
        let shared_honba = u32::from(self.honba)
            * if others == 3 {
                each_honba / 3
            } else {
                each_honba / 2
            };

        let uncovered = self.basic_points - self.covered;
        let ordinary = |payer, count, times, basic_points, honba: u32| Payment {
            payer,
            count,
            times,
            basic_points,
            honba: honba * u32::from(!honba_is_liable),
        };
        [
            ordinary(
                Payer::Discarder,
                discarders,
                by_discarder,
                uncovered + self.covered / 2,
                all_honba,
            ),
            ordinary(Payer::Dealer, dealers, by_dealer, uncovered, shared_honba),
            ordinary(
                Payer::NonDealer,
                non_dealers,
                by_non_dealer,
                uncovered,
                shared_honba,
            ),
            Payment {
                payer: Payer::Liable,
                count: has_pao.into(),
                times: by_liable,
                basic_points: self.covered,
                honba: all_honba * u32::from(honba_is_liable),
            },
        ]
    }

    #[inline(always)]
    pub(super) fn total(&self) -> u32 {
        self.payments()
            .iter()
            .map(|payment| payment.count * payment.points())
            .sum()
    }
}
