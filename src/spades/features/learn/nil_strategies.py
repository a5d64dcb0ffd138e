"""The lessons on playing beside a nil, and against one."""

from spades.features.learn.script import Ask, Lesson, Scene, Tell

_LEADING_HIGH = Scene(
    deal="42.K53.T6532.642 AT9.JT876.98.K97 KQ63.A92.J74.853 J875.Q4.AKQ.AQJT",
    dealer=1,
    before="4 4 0 3",
    steps=(
        Ask(
            "Robin bid nil. Your job is to *cover*: play high, so that Robin's "
            "cards fit under yours. Which lead is surest to do that?",
            right="AH",
            otherwise="Robin might have to play higher than that. Lead a card that no card of "
            "its suit can beat.",
        ),
        Tell(
            "Robin slipped the king of hearts under your ace. That card could have sunk the nil.",
            after="4H KH 6H",
        ),
    ),
)
_OVERTAKING = Scene(
    deal="5432.76432.9.543 KQT9.AK.T632.QT6 AJ6.Q85.AJ4.K972 87.JT9.KQ875.AJ8",
    dealer=2,
    before="3 0 4 4",
    steps=(
        Ask(
            "Another hand, and Robin's nil is in trouble: that 9 is winning. You play last.",
            after="5D 9D 3D",
            right="JD",
            wrong={
                "AD": "That saves the nil, but so does the jack. Keep the ace to cover the "
                "next diamond."
            },
            otherwise="Then Robin wins the trick, and the nil loses 100. Play above the 9.",
        ),
        Tell("Covered, and as cheaply as could be. Your ace is ready for next time."),
    ),
)
_RESCUING = Scene(
    deal="532.J754.7642.T8 Q86.KT.AT9.K6532 KJ74.A9632.Q853. AT9.Q8.KJ.AQJ974",
    dealer=2,
    before="3 0 3 5",
    steps=(
        Ask(
            "Robin is winning again, and this time you have no clubs.",
            after="4C 8C 2C",
            right="4S",
            wrong={
                "S": "Any spade saves the nil, so use your smallest. The high ones must "
                "cover Robin's spades."
            },
            otherwise="A discard leaves Robin with the trick. Here it is right to cut "
            "your partner.",
        ),
        Tell("A nil swings 200 points, so it is worth a few bags to protect it."),
    ),
)
_LEADING_LOW = Scene(
    deal="T863.T86.QJ84.65 KQ97.AJ5.K9.AQT9 AJ5.KQ9.AT2.KJ87 42.7432.7653.432",
    dealer=1,
    before="5 0 2 4",
    steps=(
        Ask(
            "Finch, on your left, bid nil. One trick would turn their 100 points "
            "into −100. Find the lead that Finch cannot play under.",
            right="2D",
            otherwise="Finch might have a lower card than that. Lead one that nothing fits under.",
        ),
        Tell(
            "Robin stayed low too, so Wren had to cover Finch's card. Keep leading "
            "low, and Wren may run out of cards that can.",
            after="7D 4D 9D",
        ),
    ),
)
_LEAVING_IT = Scene(
    deal="KT98.Q9.QJ.J9652 52.76432.75432.8 AQ74.K85.A96.K73 J63.AJT.KT8.AQT4",
    dealer=2,
    before="4 3 0 4",
    steps=(
        Ask(
            "Now Wren bid nil, and has had to play an 8. You play last.",
            after="4C 6C 8C",
            right="3C 7C",
            otherwise="Your king would rescue the nil. Duck, and leave Wren with the trick.",
        ),
        Tell(
            "The nil has failed. That is a swing of 200 points, for the price of "
            "one trick that you could have won."
        ),
    ),
)

COVER_A_NIL = Lesson(
    "cover-a-nil",
    "Cover a nil",
    "Keep your partner out of trouble",
    (_LEADING_HIGH, _OVERTAKING, _RESCUING),
)
BREAK_A_NIL = Lesson(
    "break-a-nil", "Break a nil", "Make them win a trick", (_LEADING_LOW, _LEAVING_IT)
)
