#include "ExampleTable.h"

#include <array>

namespace sudoku::logic {
namespace {

// In the order of the techniques, as printed by test/bench/logic/MineExamples.cpp.
constexpr std::array<ExampleRow, TECHNIQUE_COUNT> EXAMPLES{{
    // full-house
    {".1...82.5b........8i43be.67..6.1b..41b.dh3...3d..6..2....1c45.b..ab569....2h7i...", ""},
    // hidden-single
    {"c69...17hdheg3afi2abg86ic4e.169.....8.4........312..6.9.1.4......b...5.7..8......", ""},
    // direct-pointing
    {".1.8...d.h4c.5.7a96..3ad.h.9h2.4.1...3..h.42..6d.c..9h4.f1.8...c.a...h7d..84.3..a", ""},
    // direct-hidden-pair
    {".f........9.....8.bd135h..69c2......41gb9c6eh..6a7d23iabd....f.f7.4...2.3..6.2..4", ""},
    // naked-single
    {"963....5..1.....3......8.....94.32..1c...5....2.7..c..7ia..be6d3d2a5698ge86i4g1bc", ""},
    // direct-hidden-triple
    {"..6.2.4c..23.8..a.4...5.hb.3....b....45....f2..b....817i12ch6..b.8.4.a9c.3d19.bg8", ""},
    // pointing
    {".7a.e2..3...g6.e8.f.e.9.2g.gb9...8.54e82.....1cf5....be.4i....6.6g...95h...f.5..7", ""},
    // claiming
    {"d8.2ia.7.6..g34..97..eh6...1.4.5b.f..f..1..42.2.d6.....46ab5..7...f.h.2.b.89.c.5.", ""},
    // naked-pair
    {"..4h25.7c38.iag2d....c64..8.3.gi.d..9d.b.1..7.7.d5....42.5.93.....1.b.84...fd....", ""},
    // x-wing
    {"..7a368.b...5b.6..f2..i4.c..g..5...4..6d7...3..4.a.9.7df.28.3..7..cf5d.h..3.d1..6", ""},
    // hidden-pair
    {"5f......143..1..9.ia...5..7386.e..gdag9..4.e2bed7......91....8..bea.97...43e6.21i", ""},
    // naked-triple
    {"3f51..i....9...6...1.9......e.6i.....8f.3.e9.icde8a2676.1h.9cb5.i3....4f.2.3....9", ""},
    // swordfish
    {"9a.....c6..361.8di.h.i.3.2a..23..f1.8.15..b.c.c.a.24.8....c.1h.3.8..a9.4a5.8.93..", ""},
    // hidden-triple
    {"......1....4a.592..6.4.......2f1d3.....8b3...4..i57b6..d..i6815...e..d7i9h5gd1fcb", ""},
    // remote-pair
    {"...6..5b4....1e8f.65...2.a..4.be.7c1eb3a7..h6.....82.e.1e......7....315....5.a.g2", ""},
    // skyscraper
    {"163.2...9gbh...de.4e9.g8..28....72f5f9.......2...6.i4.i8...3e2.5ab7....4c.6.5....", ""},
    // two-string-kite
    {"..6.d..7e..75.f34....9g3.bf2d1g6...c7..4.8.f2f8....4.7.g.f54b3..6b...75....2.g6..", ""},
    // turbot-fish
    {"b9.7.........28.17.hg..3.2..b85i.4....ib.....7d.h36.i2..2.7e...i54chbg618g...9b5.", ""},
    // xy-wing
    {".h..d9b.3.b..cg.8..5.1hb96..4..65....9..7a..8.1..9c5..13.i.8....7.3.fh.1.f87adc2.", ""},
    // finned-x-wing
    {".e..g.48..2..861eg7..5..b....3.fg5..e7.14.3..9...e.g.4b.g6...c5.3..2e.7a1.57...42", ""},
    // sashimi-x-wing
    {"h...4..65..e.36..89...he.3.3...62.5...75.h3.de19dgcfhb4..8..e...5.3..84.1..f5d...", "r1c6-7"},
    // empty-rectangle
    {".6ahc.79.i..7d.ha.8g..1i..3.9..h..3.1.h.5.9...5.92..8.eh9.6.1..3ag5i...8.4.ag8c5i", ""},
    // xyz-wing
    {"e7c641hb9..43.......8.7....7ca.f..549b6...3.hd85.3....f19....8..dg..6..5.eb...6.7", ""},
    // w-wing
    {"........d..7.143.e.48.....9f751dihc2d.3..6.5a.8.3..4.fh.d.7...c..9d.8.17g...9.24h", ""},
    // unique-rectangle-1
    {".8.6..9.e.f3.9.h.4....h.b.f9bh1e..f3..f....eh7e483fa2i....f.3.b...5..6.16.2.a8e47", ""},
    // unique-rectangle-2
    {"f...8a3.ehe7....411c.5.....e..2g6...7bf..85149hc1....7..8...d.9.6....75.4.e.2.a..", "r8c3-2"},
    // unique-rectangle-4
    {"......894......2.e.8b.547.c2f31.5d........a...7.2..5.6f.57..cd1...d3.feh348e6ai..", ""},
    // unique-rectangle-3
    {"a9..3..5.73...a.f..86....ac45.c..6.1.g1.6.c.ecfiae28dg.2c.1..h..d..i3a7b9ag2d8e3f", ""},
    // unique-rectangle-5
    {".2..e9.6gi..f...e.e.638.i2..9.hg5f..7.5i.6...f8....57i4ea2ihgc62397fda8e8fge1c.i.",
     "r1c7-4 r2c2-1 r4c9-1 r4c9-4 r5c5-4 r5c7-4 r5c9-1 r5c9-4 r6c3-4"},
    // unique-rectangle-6
    {"de68igab3...ebf.8.b.hc145..7.9....4.5hbi436a7.d...2.9..2g.65.c...42...e.1.e..9...", ""},
    // hidden-rectangle
    {"...dei1c7eg3.2...6...gfcb8e...e97....3..165g..57cd...9.1..8e.2.c.6.g4.5..8e.3....", ""},
    // avoidable-rectangle
    {"2g.9f8..e...1ec..7...24g..6h.2.i...471..bfh5i.9..h..3b3..h7b..1.b.5c4.6h.8.fa9..3", ""},
    // naked-quad
    {"59.fc..2.6...1..98.1.4...........8.....18...4.h.26..3.76bcdaih5.5.9gf.a..c.82e74f",
     "r4c3-5 r4c3-7 r4c8-5"},
    // jellyfish
    {".1b.97.e4.i.1....b...2.3..9i.8g2..d.bg6i.45.h1.....b975fid.b.7142..g.9.e78.5.id2.",
     "r2c3-3 r4c6-6 r4c7-3 r6c3-3 r8c4-6 r8c6-8 r8c8-3 r9c5-3"},
    // simple-colouring
    {"..5c..7di9..gd..1..74..i.36d..9f8ag.gh6.1ci.4.i1d.7f8.6dg.i.c.h..ih7.4f1...f34.97", ""},
    // hidden-quad
    {"...6h..5..56bd...88.g1e39f..32h..di5e.43.bah7...5.46b3...i..84....7.8..i...d2..76",
     "r4c6-7 r7c1-1 r7c2-6 r8c2-2 r8c5-1 r9c1-1"},
    // finned-swordfish
    {"fe..g.48.c2..861eg7..5..b....3.fg5..e7.14.3..9...e.g.4b.g6...c5.3..2e.7a1.57...42", ""},
    // sashimi-swordfish
    {"f...87..5...2.f..d.7.4..6.h..7.6a.e9....2..f11.f.d.38.3.5fi4h..gh91cbe4f46.e78..c", "r3c6-5"},
    // wxyz-wing
    {".4..e8..3...47a2.9....cbh.....g2f3i.9.65a34.....8di5.66..a9eg....73f4.8..1.2hg...", ""},
    // bug-plus-one
    {".1.4.b96h2h4i.f..3i..h3a..2h7ie.4.3ffc5.89..71dbgfchie....975h.798c.e6b...a6.hcgi", ""},
    // multi-colouring
    {"...38..6...914..38...6...........37..4...1.52.56..c..98...341.....2....c5......47", "r8c7-8"},
    // finned-jellyfish
    {"2..ch...118.9.......3.6ah.7..4.23i8..b...i......6.87.26.28c.a59.9..1.6...31.if...",
     "r8c8-2 r9c4-2"},
    // sashimi-jellyfish
    {"...h...2.i.6b541.h..h61....56...298a.91e.h26gg8bif13de..9db.....4.a8..9b..5.i6..4",
     "r1c1-3 r1c6-3 r3c1-3 r7c2-3 r8c6-7 r9c1-3 r9c2-7 r9c8-7"},
    // sue-de-coq
    {"154g9......3a...i7.9.f.....53.h612...1.4......42e.91..d..2a79.3.2.c45g6.cg.98f...", "r2c7-6"},
    // vwxyz-wing
    {".2.1.hi.5....5ba.61cef49gbh......469..2...ehg.6....b13.54.a3f72.....78e....5..3i.", ""},
    // x-chain
    {"f3be9ahgd1ihcd75265......1...c.e..67...63.4..4.f..9..52...8.7....9..5.....19...5.", "r6c2-7"},
    // xy-chain
    {"89gcd6b516de2...i.ba3i..4.faf97h2e3dc8.5f..a.75...c.6..b1.3...9..68...2.i.h.b....", "r8c6-1"},
    // alternating-chain
    {"c1i2f8ed7.dg....6.h.f.743.9a.8..5..c6.e.3..8d43b.......81.......6d.1..3.7.c9..4..", ""},
    // alternating-loop
    {"9chag42e6e6g...adh...f8573i.e...gf1.3....6.g5.76...8...132.h..g..e7.9c..gi2.6..8.", ""},
    // franken-fish
    {".9a2..3...fce.1.b.25..3.a...3..1bf..1b.6.5....4f.8.2a.6g29e.4.138.a..56..a.....7.",
     "r3c8-8 r3c9-8 r3c9-9 r5c3-9 r5c8-9 r6c9-3 r6c9-9 r9c6-8"},
    // finned-franken-fish
    {"b8.3.gi..i3....7.h7...98.c2.2cg1.h...7...43....98....g..g...b8.....721.cca25h6dg9", "r5c3-1"},
    // grouped-chain
    {"4.9.....3bc.....7..87..12.93.b..8g54....2dcif..d5..8b19g........45..7.3..2.8....7", ""},
    // grouped-loop
    {"h...4..65..e.36..89...he.3.3...62.5...75.h3.de19dgcfhb4..8..e...5.3..84.1..f5d...",
     "r1c2-2 r1c6-7 r7c2-2 r7c9-7 r8c9-7 r9c2-2"},
    // als-xz
    {".i6...7ca.1....bie.b59..486i84..5c6gfeb37i...ac7dh65b9.6..i.....g1...9..24i8..f.3", "r8c4-5"},
    // als-xy-wing
    {"i62hcd51ge7829acf4.c.e7fhi2..53...8..1...86...........c.7..5....4...37...e..8..3.", ""},
    // nishio
    {"8.f.e7bd.9..28df....4f.3h5.5.1.6i4.8f.84.a.35.d.h.e..6dh...2ef..625.h..4....4f3hb",
     "r7c5-7 r7c9-9 r8c5-9"},
    // als-chain
    {"4.9.....3bc.....7..87..12.93.b..8g54....2dcif..d5..8b19g........45..7.3..2.8....7",
     "r1c5-6 r1c8-6 r9c7-1"},
    // death-blossom
    {"3h9.....672ehf..i.a469.....e.1f...38268....7.d.c5h.1f.fadc58i27932..6...heg.9.f.c",
     "r1c6-2 r8c7-5"},
    // chain-with-sets
    {".5cd1....1....63.44...38....4a.5.9....7.8..d....1.4...3fdi275.....8d.bc6..2c6.d7i",
     "r1c1-8 r2c8-8"},
    // cell-forcing-chain
    {"gc6.....49eh.d3.6.1db.68..38......d.3.4..71..ba54.9f.75.a39d..ff.cbg54..d2.h1f...",
     "r1c7-2 r1c8-2 r4c5-5 r4c7-2 r5c9-5 r9c7-7"},
    // region-forcing-chain
    {"6.4h.b.i..19..d82.h2.i1..4.75c42..1.d6a.i.2c.9hb....5...8..7.f...f.895g.2..6..3h.",
     "r2c5-3 r2c5-5 r6c4-7 r8c4-1 r9c2-4"},
    // contradiction-chain
    {"3h9.....672ehf..i.a469.....e.1f...38268....7.d.c5h.1f.fadc58i27932..6...heg.9.f.c",
     "r1c6-2 r1c7-5 r8c7-5"},
    // cell-forcing-net
    {"..2..983.9c.1...g.4.7c..i..h...3..59g.i..83...2c.i..h7.9.h....c27...3.9h3..i4.7.6",
     "r2c7-5 r4c3-4 r4c6-2 r5c5-2"},
    // region-forcing-net
    {"h1..764.i6..9a..h.i..h.3.f15.a.8.3..2.h..5a4.74..21hi5.8.1..9.........1ha.9..86..",
     "r5c5-6 r7c3-3 r7c3-4 r7c5-3 r7c5-4 r8c2-3 r8c3-3 r8c3-4 r8c4-6 r9c2-3"},
    // contradiction-net
    {"..7....25.1..9.8.4.4.....61..2..8.if1.d9..5.8....5..42.....id.c4..5.36.g.38.74b.i",
     "r6c1-3 r6c1-7 r7c1-2 r7c1-5"},
    // nested-forcing-net, though an easier step is on offer too
    {".g4..c...25..7d.c.9ca.68d.7d.7f3.5.8.1.g...64...hd..7.c65.8.gd.ah.4e7f.3gd.3.f..5",
     "r1c4-2 r1c8-2 r1c9-1 r5c3-2 r5c3-9 r6c3-2 r6c3-9 r7c6-1 r9c8-2 r9c8-9"},
}};

static_assert(!EXAMPLES.back().cells.empty(), "every technique needs an example");

} // namespace

const ExampleRow& exampleRowOf(Technique technique) {
    return EXAMPLES[static_cast<std::size_t>(technique)];
}

} // namespace sudoku::logic
