//! Every yaku's names, and what it is awarded.

#[derive(Clone, Copy)]
enum Award {
    /// In a closed hand and in an open one, where 0 means that it can't be had.
    Han(u8, u8),
    Yakuman {
        open: bool,
        can_be_double: bool,
    },
    /// One han for each tile, and no yaku by itself.
    Bonus,
}

const YAKUMAN: Award = Award::Yakuman {
    open: true,
    can_be_double: false,
};
const CLOSED_YAKUMAN: Award = Award::Yakuman {
    open: false,
    can_be_double: false,
};
const DOUBLE: Award = Award::Yakuman {
    open: true,
    can_be_double: true,
};
const CLOSED_DOUBLE: Award = Award::Yakuman {
    open: false,
    can_be_double: true,
};

struct Definition {
    id: &'static str,
    japanese: &'static str,
    english: &'static str,
    award: Award,
    description: &'static str,
}

macro_rules! yaku {
    ($($name:ident $id:literal $japanese:literal $english:literal $award:expr, $description:literal;)*) => {
        /// A pattern that scores, or one of the four kinds of dora.
        ///
        /// ```
        /// use scorekeep_mahjong::riichi::Yaku;
        ///
        /// let yaku = Yaku::Honitsu;
        /// assert_eq!((yaku.id(), yaku.english()), ("honitsu", "Half flush"));
        /// assert_eq!((yaku.han_closed(), yaku.han_open()), (Some(3), Some(2)));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Yaku {
            $(#[doc = concat!($english, ". ", $description, ".")] $name,)*
        }

        impl Yaku {
            /// Every yaku, in the order in which a score lists them.
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }

        const DEFINITIONS: &[Definition] = {
            use Award::*;
            &[$(Definition { id: $id, japanese: $japanese, english: $english, award: $award, description: $description }),*]
        };
    };
}

yaku! {
    MenzenTsumo "menzen_tsumo" "門前清自摸和" "Closed self-draw" Han(1, 0), "A closed hand draws its winning tile";
    Riichi "riichi" "立直" "Ready hand" Han(1, 0), "A closed hand declared that it was one tile from winning";
    DoubleRiichi "double_riichi" "ダブル立直" "Double ready" Han(2, 0), "Riichi on the first discard, before any call";
    Ippatsu "ippatsu" "一発" "One shot" Han(1, 0), "A win within one go-around of riichi, with no call between";
    Chankan "chankan" "槍槓" "Robbing a kan" Han(1, 1), "A ron on the tile that another player adds to a triplet";
    Rinshan "rinshan" "嶺上開花" "After a kan" Han(1, 1), "A win on the tile drawn to replace a kan or a kita";
    Haitei "haitei" "海底摸月" "Last draw" Han(1, 1), "A tsumo on the last tile of the wall";
    Houtei "houtei" "河底撈魚" "Last discard" Han(1, 1), "A ron on the last discard";
    Pinfu "pinfu" "平和" "No-fu hand" Han(1, 0), "Four sequences, a pair that earns no fu, and a two-sided wait";
    Tanyao "tanyao" "断幺九" "All simples" Han(1, 1), "No 1, 9 or honour";
    Iipeikou "iipeikou" "一盃口" "Twin sequences" Han(1, 0), "The same sequence twice, in one suit";
    Jikaze "jikaze" "自風" "Seat wind" Han(1, 1), "A triplet of the winner's own wind";
    Bakaze "bakaze" "場風" "Round wind" Han(1, 1), "A triplet of the round's wind";
    Haku "haku" "白" "White dragon" Han(1, 1), "A triplet of 5z";
    Hatsu "hatsu" "發" "Green dragon" Han(1, 1), "A triplet of 6z";
    Chun "chun" "中" "Red dragon" Han(1, 1), "A triplet of 7z";
    Chiitoitsu "chiitoitsu" "七対子" "Seven pairs" Han(2, 0), "Seven pairs, all different";
    Chanta "chanta" "混全帯幺九" "Outside hand" Han(2, 1), "A 1, 9 or honour in every set and the pair, with a sequence";
    Ittsu "ittsu" "一気通貫" "Straight" Han(2, 1), "123, 456 and 789 in one suit";
    SanshokuDoujun "sanshoku_doujun" "三色同順" "Three-suit sequences" Han(2, 1), "The same sequence in all three suits";
    SanshokuDoukou "sanshoku_doukou" "三色同刻" "Three-suit triplets" Han(2, 2), "Triplets of one number in all three suits";
    Sankantsu "sankantsu" "三槓子" "Three kans" Han(2, 2), "Three kans, open or closed";
    Toitoi "toitoi" "対々和" "All triplets" Han(2, 2), "Four triplets or kans";
    Sanankou "sanankou" "三暗刻" "Three closed triplets" Han(2, 2), "Three triplets, none of them called or completed by ron";
    Shousangen "shousangen" "小三元" "Little three dragons" Han(2, 2), "Two dragon triplets and a pair of the third dragon";
    Honroutou "honroutou" "混老頭" "Terminals and honours" Han(2, 2), "Only 1s, 9s and honours";
    Ryanpeikou "ryanpeikou" "二盃口" "Double twin sequences" Han(3, 0), "Two lots of twin sequences";
    Junchan "junchan" "純全帯幺九" "Pure outside hand" Han(3, 2), "A 1 or 9 in every set and the pair, with a sequence";
    Honitsu "honitsu" "混一色" "Half flush" Han(3, 2), "One suit and honours";
    Chinitsu "chinitsu" "清一色" "Full flush" Han(6, 5), "One suit and no honours";
    Renhou "renhou" "人和" "Hand of man" Han(5, 0), "A ron before the winner's first draw and any call; it stands alone";
    Tenhou "tenhou" "天和" "Hand of heaven" CLOSED_YAKUMAN, "The dealer is dealt a winning hand";
    Chiihou "chiihou" "地和" "Hand of earth" CLOSED_YAKUMAN, "A non-dealer wins on their first draw, before any call";
    Daisangen "daisangen" "大三元" "Big three dragons" YAKUMAN, "Triplets of all three dragons";
    Suuankou "suuankou" "四暗刻" "Four closed triplets" CLOSED_YAKUMAN, "Four triplets, none of them called or completed by ron";
    SuuankouTanki "suuankou_tanki" "四暗刻単騎" "Four closed triplets, pair wait" CLOSED_DOUBLE, "Four closed triplets, won on the pair";
    Tsuuiisou "tsuuiisou" "字一色" "All honours" YAKUMAN, "Only winds and dragons";
    Ryuuiisou "ryuuiisou" "緑一色" "All green" YAKUMAN, "Only 2s, 3s, 4s, 6s, 8s and green dragons";
    Chinroutou "chinroutou" "清老頭" "All terminals" YAKUMAN, "Only 1s and 9s";
    Chuuren "chuuren" "九蓮宝燈" "Nine gates" CLOSED_YAKUMAN, "1112345678999 and one more tile of the suit, with no kan";
    JunseiChuuren "junsei_chuuren" "純正九蓮宝燈" "Pure nine gates" CLOSED_DOUBLE, "Nine gates that waited on all nine tiles";
    Kokushi "kokushi" "国士無双" "Thirteen orphans" CLOSED_YAKUMAN, "One of each 1, 9 and honour, and a second of any";
    KokushiJuusanmen "kokushi_juusanmen" "国士無双十三面" "Thirteen orphans, full wait" CLOSED_DOUBLE, "Thirteen orphans that waited on all thirteen tiles";
    Daisuushii "daisuushii" "大四喜" "Big four winds" DOUBLE, "Triplets of all four winds";
    Shousuushii "shousuushii" "小四喜" "Little four winds" YAKUMAN, "Three wind triplets and a pair of the fourth wind";
    Suukantsu "suukantsu" "四槓子" "Four kans" YAKUMAN, "Four kans, open or closed";
    Dora "dora" "ドラ" "Bonus tiles" Bonus, "Each tile that comes next after an indicator";
    UraDora "ura_dora" "裏ドラ" "Hidden bonus tiles" Bonus, "The same for the indicators beneath, with riichi";
    AkaDora "aka_dora" "赤ドラ" "Red fives" Bonus, "Each red five";
    Kita "kita" "抜きドラ" "Norths set aside" Bonus, "Each north set aside in a game of three";
}

impl Yaku {
    const fn definition(self) -> &'static Definition {
        &DEFINITIONS[self as usize]
    }

    /// Its name in JSON, which is its Japanese name in Latin letters.
    pub const fn id(self) -> &'static str {
        self.definition().id
    }

    /// Its name in Japanese script.
    pub const fn japanese(self) -> &'static str {
        self.definition().japanese
    }

    /// Its name in English.
    pub const fn english(self) -> &'static str {
        self.definition().english
    }

    /// What it takes, in one line.
    pub const fn description(self) -> &'static str {
        self.definition().description
    }

    /// Its han in a closed hand, which for dora is each tile's. A yakuman has none.
    pub const fn han_closed(self) -> Option<u8> {
        match self.definition().award {
            Award::Han(closed, _) => Some(closed),
            Award::Bonus => Some(1),
            Award::Yakuman { .. } => None,
        }
    }

    /// Its han in an open hand, if it has any there.
    pub const fn han_open(self) -> Option<u8> {
        match self.definition().award {
            Award::Han(_, 0) => None,
            Award::Han(_, open) => Some(open),
            _ => self.han_closed(),
        }
    }

    /// Whether only a closed hand can have it.
    pub const fn is_closed_only(self) -> bool {
        matches!(
            self.definition().award,
            Award::Han(_, 0) | Award::Yakuman { open: false, .. }
        )
    }

    /// Whether it is a limit hand by itself.
    pub const fn is_yakuman(self) -> bool {
        matches!(self.definition().award, Award::Yakuman { .. })
    }

    /// Whether some rules count it as two yakuman.
    pub const fn can_be_double(self) -> bool {
        matches!(
            self.definition().award,
            Award::Yakuman {
                can_be_double: true,
                ..
            }
        )
    }

    /// Whether it is a kind of dora, which adds han but lets no hand win.
    pub const fn is_dora(self) -> bool {
        matches!(self.definition().award, Award::Bonus)
    }

    /// Its han, or 0 if it has none in such a hand.
    #[inline(always)]
    pub(crate) const fn han(self, is_open: bool) -> u8 {
        let han = if is_open {
            self.han_open()
        } else {
            self.han_closed()
        };
        match han {
            Some(han) => han,
            None => 0,
        }
    }
}
