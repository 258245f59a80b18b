use super::{Props, section};
use crate::figures::parts::{folded, paragraph, text};
use crate::figures::{self, Scene};
use crate::words;
use yew::prelude::*;

pub fn draw(props: &Props) -> Html {
    props.article(props.game_fields(), article)
}

fn article(scene: &Scene) -> Vec<Html> {
    if scene.is_hidden() {
        return vec![
            section("The game is a walk", vec![scene.figure("walk")]),
            scene.figure("equations"),
        ];
    }
    let working = figures::whole_working(scene)
        .map(|working| folded("All the working at once", vec![working]));
    vec![
        text("p", "verdict", &words::verdict(scene.game, &scene.odds)),
        figures::headline_answers(scene),
        section(
            "1. The trick",
            vec![
                paragraph(
                    "Your pattern has to begin before it can end, so I make its beginning my ending. All but your last coin \
                 slide across to finish mine, and your second, turned over, goes in front. Just when you are one toss \
                 from winning, I may already have won.",
                ),
                scene.figure("trick"),
            ],
        ),
        section(
            "2. The game is a walk",
            vec![
                paragraph(
                    "Old tosses cannot matter, only the last few. So the game stands at one node of this graph, and each toss \
                 moves it along an arrow. Try it, and watch which pattern the walk falls into.",
                ),
                scene.figure("walk"),
            ],
        ),
        section(
            "3. The equations",
            vec![
                paragraph(
                    "Each node’s chance depends on the nodes that come next. That gives a set of equations, which need no more \
                 than pencil and paper.",
                ),
                scene.figure("equations"),
                working.unwrap_or_default(),
            ],
        ),
        section(
            "4. Conway’s shortcut",
            vec![
                paragraph(
                    "John Conway found a way round the equations. Put one pattern under another and slide it along, writing 1 \
                 wherever the overlap agrees. Four such leading numbers give the odds.",
                ),
                scene.figure("conway"),
                paragraph(
                    "Why does it work? Before each toss a new backer arrives for each pattern, stakes one point on its first \
                 face at fair odds, and lets all winnings ride on the next. When the game ends, the only backers with \
                 anything left are those whose overlap agrees. Both teams have staked the same, so on average they hold the same.",
                ),
                scene.figure("gamblers"),
            ],
        ),
        section(
            "5. No pattern is best",
            vec![
                paragraph(
                    "If A beats B and B beats C, it need not be that A beats C. Where best replies run in a ring, whoever chooses second can step one place round it.",
                ),
                scene.figure("ring"),
                paragraph(
                    "Nor does the quicker pattern always win. Waiting alone and racing are different questions.",
                ),
                scene.figure("paradox"),
            ],
        ),
    ]
}
