//! What the page asks, outside the lab. A question holds just what its answer depends on.

use super::Question;
use super::inquiry::filed;
use crate::language::Language;
use crate::layout::{self, GraphLayout, Pixels, Zoom};
use crate::model::Shared;
use crate::model::results::{Entries, Results};
use penney::page::{
    Bet, Demonstration, Detail, Fairness, Graph, Matrices, Nodes, Prospects, Refusal, Reply,
    RuleOfThumb, SlowerFavourite, Terms, Work, Working, best_reply, ranked_replies,
};
use penney::{Fraction, Game, Odds, Pattern, Rules, Table, ratio};

/// Declares a question: its type, any constants of [`Question`], and how it is answered.
macro_rules! question {
    (
        $(#[$doc:meta])* $name:ident $fields:tt -> $answer:ty;
        $(const $constant:ident: $kind:ty = $value:expr;)*
        |$asked:pat_param, $work:pat_param, $publish:pat_param| $body:expr
    ) => {
        question!(@type $(#[$doc])* $name $fields);
        filed!($name);

        impl Question for $name {
            type Answer = $answer;
            $(const $constant: $kind = $value;)*

            async fn answer(self, $work: &Work, $publish: &dyn Fn($answer)) -> Result<$answer, Refusal> {
                let $asked = self;
                Ok($body)
            }
        }
    };
    (@type $(#[$doc:meta])* $name:ident { $($fields:tt)* }) => {
        $(#[$doc])* #[derive(Clone, PartialEq)] pub struct $name { $($fields)* }
    };
    (@type $(#[$doc:meta])* $name:ident $fields:tt) => {
        $(#[$doc])* #[derive(Clone, PartialEq)] pub struct $name $fields;
    };
}
pub(super) use question;

question! {
    /// The game, joined by its best reply.
    WithBestReply(pub Game) -> Game;
    const HOLDS_PAGE: bool = true;
    |Self(game), work, _| game.joined_by(best_reply(&game, work).await?)?
}

question! {
    /// Where the odds are bounds, they come in drafts that tighten.
    OddsOf(pub Game) -> Odds;
    const RUNS_UNASKED: fn(&Self) -> bool = |Self(game)| *game.rules() == Rules::Order;
    const HOLDS_PAGE: bool = true;
    |Self(game), work, publish| game.solve_in_drafts(work, publish).await?
}

question! {
    /// The odds of a pair that is only pointed at.
    Glance(pub Game) -> Odds;
    |Self(game), work, _| game.solve(Detail::Quick, work).await?
}

question! {
    /// The language sets the width of its nodes.
    LaidOutGraph { pub game: Game, pub nodes: Nodes, pub narrow: bool, pub compact: bool, pub language: &'static Language } -> (Graph, GraphLayout);
    |Self { game, nodes, narrow, compact, .. }, work, _| {
        let graph = Graph::new(&game, nodes, work).await?;
        let layout = GraphLayout::new(&graph, narrow, compact, work).await;
        (graph, layout)
    }
}

question! {
    WorkingOf { pub game: Game, pub nodes: Nodes } -> (Graph, Working);
    |Self { game, nodes }, work, _| {
        let graph = Graph::new(&game, nodes, work).await?;
        let working = Working::new(&game, &graph, work).await?;
        (graph, working)
    }
}

impl WorkingOf {
    pub fn new(game: Game) -> Self {
        Self { nodes: Nodes::for_equations(&game), game }
    }
}

question! {
    MatricesOf(pub Shared<(Graph, GraphLayout)>) -> Matrices;
    |Self(laid_out), work, _| Matrices::new(&laid_out.0, work).await?
}

question! {
    /// Its drafts lack the later rows.
    TableOf(TableFor) -> Table;
    const TIMED_AS: Option<&'static str> = Some("table");
    |Self(TableFor(game)), work, publish| Table::new(&game, work, publish).await?
}

impl TableOf {
    pub fn new(game: &Game) -> Self {
        Self(TableFor(game.clone()))
    }
}

/// A game, equal to any other that has the same table.
#[derive(Clone)]
struct TableFor(Game);

impl PartialEq for TableFor {
    fn eq(&self, Self(other): &Self) -> bool {
        let Self(game) = self;
        game.pattern(0).len() == other.pattern(0).len()
            && (game.rules(), game.coin(), game.limit(), game.tosses_made())
                == (other.rules(), other.coin(), other.limit(), other.tosses_made())
    }
}

question! {
    /// The table as a picture.
    HeatMapOf(pub Shared<Table>, pub Zoom) -> Pixels;
    |Self(table, zoom), work, _| layout::heat_map(&table, zoom, work).await
}

question! {
    /// Every reply to a game's one pattern, best first.
    RepliesTo(pub Game) -> Vec<Reply>;
    |Self(opening), work, _| ranked_replies(&opening, work).await?
}

question! {
    /// The best reply to a game's one pattern under each of these games' rules.
    RepliesUnder(pub Vec<Game>) -> Vec<Pattern>;
    |Self(openings), work, _| {
        let mut replies = Vec::new();
        for opening in &openings {
            replies.push(best_reply(opening, work).await?);
        }
        replies
    }
}

question! {
    RuleOfThumbFor(pub Game) -> RuleOfThumb;
    |Self(opening), work, _| RuleOfThumb::judge(&opening, work).await?
}

question! {
    SlowerFavouriteLike(pub Game) -> SlowerFavourite;
    |Self(game), work, _| SlowerFavourite::find(&game, work).await?
}

question! {
    ProspectsOf(pub Shared<Odds>, pub Terms) -> Prospects;
    const HOLDS_PAGE: bool = true;
    |Self(odds, terms), work, _| Prospects::new(&odds, &terms, work).await?
}

question! {
    /// The chance that player 2 loses a match.
    MatchLoss { pub odds: Shared<Odds>, pub best_of: usize } -> Fraction;
    |Self { odds, best_of }, work, _| Bet::new(&odds)?.matches(best_of, 0, &ratio(1, 1), work).await.loss
}

question! {
    /// For the first `most` openings of a table.
    AllProspects { pub table: Shared<Table>, pub most: usize, pub terms: Terms } -> Vec<Option<Prospects>>;
    |Self { table, most, terms }, work, _| Prospects::of_openings(&table, most, &terms, work).await?
}

question! {
    DemonstrationOf(pub Shared<Odds>) -> Option<Demonstration>;
    const HOLDS_PAGE: bool = true;
    |Self(odds), work, _| Demonstration::new(&odds, work).await
}

question! {
    ResultsIn { pub entries: Entries, pub game: Game } -> Results;
    const RUNS_UNASKED: fn(&Self) -> bool = |_| true;
    const HOLDS_PAGE: bool = true;
    |Self { entries, game }, work, _| Results::read(&entries, &game, work).await?
}

question! {
    /// Its drafts lack some rule sets.
    FairestRules {} -> Vec<Fairness>;
    |_, work, publish| Fairness::ranked(work, publish).await?
}
