//! The 44 kinds of top band.
//!
//! What can go below a band depends only on the digits in each of its columns. Up to relabelling and
//! reordering the columns and stacks, those fall in 44 classes. Counting their grids is too much work
//! for the compiler, so the result stands here and a test derives it again.

use super::trio::{Trio, spelled};

/// The columns of the left box, in every class.
pub(super) const LEFT: Trio = spelled(123_456_789);

pub(super) struct Class {
    /// The columns of the middle and the right box.
    pub(super) columns: [Trio; 2],
    /// The number of grids, divided by the 60,480 ways to give digits to the left box's columns and
    /// to order the columns of the others.
    pub(super) weight: u64,
}

pub(super) static CLASSES: [Class; 44] = [
    class(123_456_789, 123_456_789, 13_483_581_014_016),
    class(123_456_789, 123_457_689, 344_466_291_326_976),
    class(123_456_789, 124_357_689, 665_690_352_058_368),
    class(123_456_789, 124_567_389, 224_467_501_252_608),
    class(123_456_789, 147_258_369, 72_621_161_349_120),
    class(123_457_689, 123_467_589, 452_965_077_614_592),
    class(123_457_689, 123_468_579, 685_605_169_299_456),
    class(123_457_689, 124_356_789, 1_328_579_803_348_992),
    class(123_457_689, 124_367_589, 1_316_712_308_539_392),
    class(123_457_689, 124_567_389, 1_327_363_815_112_704),
    class(123_457_689, 124_358_679, 2_627_086_686_879_744),
    class(123_457_689, 124_368_579, 7_960_055_066_394_624),
    class(123_457_689, 145_236_789, 668_656_365_797_376),
    class(123_457_689, 145_267_389, 329_368_344_035_328),
    class(123_457_689, 145_268_379, 1_977_809_596_121_088),
    class(123_457_689, 126_347_589, 2_653_341_369_237_504),
    class(123_457_689, 126_348_579, 3_965_349_248_040_960),
    class(123_457_689, 146_258_379, 4_575_334_826_409_984),
    class(123_457_689, 167_248_359, 971_297_370_095_616),
    class(124_357_689, 134_267_589, 867_196_257_435_648),
    class(124_357_689, 134_567_289, 2_636_859_310_866_432),
    class(124_357_689, 134_258_679, 865_620_517_847_040),
    class(124_357_689, 134_268_579, 7_863_778_724_806_656),
    class(124_357_689, 125_367_489, 984_737_952_940_032),
    class(124_357_689, 125_368_479, 2_289_077_161_943_040),
    class(124_357_689, 125_468_379, 3_634_985_657_622_528),
    class(124_357_689, 135_467_289, 4_604_635_176_615_936),
    class(124_357_689, 135_268_479, 6_221_515_422_855_168),
    class(124_357_689, 135_468_279, 7_568_731_546_619_904),
    class(124_357_689, 345_167_289, 1_964_256_788_054_016),
    class(124_357_689, 345_168_279, 5_890_373_968_674_816),
    class(124_357_689, 126_457_389, 992_591_138_635_776),
    class(124_357_689, 136_457_289, 2_308_033_334_992_896),
    class(124_357_689, 136_258_479, 2_273_916_813_557_760),
    class(124_357_689, 136_458_279, 9_787_085_077_340_160),
    class(124_357_689, 346_157_289, 1_090_321_606_656_000),
    class(124_357_689, 346_158_279, 8_426_766_820_073_472),
    class(124_357_689, 356_148_279, 2_075_371_645_685_760),
    class(124_357_689, 167_348_259, 1_605_655_654_686_720),
    class(124_567_389, 135_468_279, 1_750_120_958_656_512),
    class(124_567_389, 145_238_679, 1_588_115_408_375_808),
    class(124_567_389, 356_127_489, 37_048_178_442_240),
    class(124_567_389, 347_158_269, 753_257_181_487_104),
    class(147_258_369, 357_168_249, 59_028_285_358_080),
];

pub(super) const TOTAL_WEIGHT: u64 = (6_670_903_752_021_072_936_960_u128 / 60_480) as u64;

/// The columns of the class that covers `point`, when the weights are laid end to end.
pub(super) fn covering(point: u64) -> [Trio; 2] {
    let mut end = 0;
    let ends_before = |class: &&Class| {
        end += class.weight;
        end <= point
    };
    CLASSES[CLASSES.iter().take_while(ends_before).count()].columns
}

const fn class(middle: u32, right: u32, weight: u64) -> Class {
    Class { columns: [spelled(middle), spelled(right)], weight }
}
