#!/usr/bin/env python3
"""Cuts the built-in Chinese fonts out of Noto Sans CJK. Needs fonttools.

    subset.py /usr/share/fonts/opentype/noto

They keep GB 2312, which covers everyday Simplified Chinese with its punctuation and signs.
"""
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

pairs = (bytes([row, cell]) for row in range(0xA1, 0xF8) for cell in range(0xA1, 0xFF))
letters = {letter for pair in pairs for letter in pair.decode("gb2312", "ignore")} | set(" ·—")


def cut(weight, letters):
    fonts = TTCollection(Path(sys.argv[1]) / f"NotoSansCJK-{weight}.ttc", lazy=True).fonts
    font = next(font for font in fonts if font["name"].getDebugName(1) == "Noto Sans CJK SC")
    options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"])
    options.drop_tables += ["BASE", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=map(ord, letters))
    subsetter.subset(font)
    font.recalcTimestamp = False
    return font


for weight in ["Regular", "Bold"]:
    cut(weight, letters).save(Path(__file__).with_name(f"NotoSansSC-{weight}.otf"))
    # In Chinese these go in front of Inter. The first font sets a line's height, so they get Inter's.
    marks = cut(weight, "“”…")
    marks["hhea"].ascent, marks["hhea"].descent = 969, -241
    marks.save(Path(__file__).with_name(f"NotoSansSC-{weight}-Marks.otf"))
