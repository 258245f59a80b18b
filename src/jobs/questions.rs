//! Everything that the page asks the solver, each under a key that says what it depends on.

use super::{Answer, Draft, Jobs, Missing};
use crate::layout::GraphLayout;
use crate::link::{Link, Setup};
use crate::results::Results;
use penney::page::{
    Band, Bet, Curves, Detail, Formula, Graph, Matches, RULE_SETS, Reply, RuleSet, Simulation,
    Table, Timeline, Working, best_replies, best_reply, grouped, ranked_replies, slower_favourite,
};
use penney::{Coin, Error, Fraction, Game, Length, Odds, Pattern};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

/// The exact answers for a match or an evening grow with its length.
const MOST_BET_DIGITS: usize = 40_000;

pub struct BetSheet {
    pub bet: Bet,
    pub matches: Matches,
    pub behind: Fraction,
}

/// Player 1's best opening under a rule set, and the best reply to it.
#[derive(Clone)]
pub struct Fairness {
    pub set: &'static RuleSet,
    pub game: Game,
    pub edge: Fraction,
}

fn key(name: &str, game: &Game) -> String {
    format!("{name}{}", Link::of(game).query())
}

/// For a question about every pattern of player 1's length.
fn table_key(name: &str, game: &Game) -> String {
    format!("{name} {}{}", game.pattern(0).len(), Link::of(game).without(&["patterns"]).query())
}

impl Jobs {
    fn about<T: 'static>(
        &self,
        name: &str,
        game: &Game,
        question: impl AsyncFnOnce(Game, &penney::page::Work) -> Result<T, Error> + 'static,
    ) -> Answer<T> {
        let (key, game) = (key(name, game), game.clone());
        self.ask(key, async |work| question(game, work).await)
    }

    /// The link's game, once any best reply has joined it.
    pub fn game(&self, setup: &Setup) -> Answer<Game> {
        if !setup.wants_reply {
            return Ok(Rc::new(setup.game.clone()));
        }
        self.about("reply", &setup.game, async |game, work| {
            game.joined_by(best_reply(&game, work).await?)
        })
    }

    pub fn odds(&self, game: &Game) -> Result<Draft<Odds>, Missing> {
        let (key, game) = (key("odds", game), game.clone());
        self.draft(key, async move |work| game.solve(Detail::Usual, work).await)
    }

    /// The odds of a pair that is only pointed at.
    pub fn glance(&self, game: &Game) -> Answer<Odds> {
        self.about("glance", game, async |game, work| game.solve(Detail::Quick, work).await)
    }

    pub fn variance(&self, game: &Game, odds: &Odds) -> Answer<Option<Fraction>> {
        if odds.variance.is_some() {
            return Ok(Rc::new(odds.variance.clone()));
        }
        self.about("variance", game, async |game, work| {
            Ok(game.solve(Detail::WithVariance, work).await?.variance)
        })
    }

    pub fn waits(&self, game: &Game) -> Answer<Vec<Option<Length>>> {
        self.about("waits", game, async |game, work| {
            let mut waits = Vec::new();
            for player in 0..game.players() {
                work.report(player, game.players());
                waits.push(game.solve_wait(player, work).await);
            }
            Ok(waits)
        })
    }

    pub fn graph(&self, game: &Game) -> Answer<Graph> {
        self.about("graph", game, async |game, work| Graph::new(&game, work).await)
    }

    pub fn layout(&self, game: &Game, narrow: bool, compact: bool) -> Answer<GraphLayout> {
        let graph = self.graph(game)?;
        self.about(&format!("layout {narrow} {compact}"), game, async move |_, work| {
            Ok(GraphLayout::new(&graph, narrow, compact, work).await)
        })
    }

    pub fn working(&self, game: &Game) -> Answer<Working> {
        let graph = self.graph(game)?;
        self.about("working", game, async move |_, work| {
            let refusal = "With a toss limit, a node’s chance also depends on the tosses left, so these equations do not hold.";
            Working::new(&graph, work).await.ok_or_else(|| Error::Invalid(refusal.into()))
        })
    }

    pub fn table(&self, game: &Game) -> Result<Draft<Table>, Missing> {
        let (key, game) = (table_key("table", game), game.clone());
        self.draft(key, async move |work| Table::new(&game, work).await)
    }

    pub fn whole_table(&self, game: &Game) -> Answer<Table> {
        let table = self.table(game)?;
        table.progress.map_or(Ok(table.so_far), |progress| Err(Missing::Working(progress)))
    }

    /// The table as a picture, in a data URL.
    pub fn heat_map(&self, game: &Game) -> Answer<Rc<str>> {
        let table = self.whole_table(game)?;
        self.ask(table_key("picture", game), async move |work| {
            Ok(crate::layout::heat_map(&table, work).await.into())
        })
    }

    /// Every reply to player 1, best first.
    pub fn replies(&self, game: &Game) -> Answer<Vec<Reply>> {
        let alone = game.between(vec![game.pattern(0).clone()])?;
        self.about("replies", &alone, async |game, work| ranked_replies(&game, work).await)
    }

    pub fn paradox(&self, game: &Game) -> Answer<Option<Game>> {
        self.about("paradox", game, async |game, work| slower_favourite(&game, work).await)
    }

    pub fn results(&self, game: &Game, text: Rc<str>) -> Answer<Results> {
        let name =
            format!("results {}", BuildHasherDefault::<DefaultHasher>::default().hash_one(&text));
        self.about(&name, game, async move |game, work| Results::read(&text, &game, work).await)
    }

    pub fn timeline(&self, game: &Game, least: usize) -> Answer<Timeline> {
        self.about(&format!("timeline {least}"), game, async move |game, work| {
            Timeline::new(&game, least, work).await
        })
    }

    /// This and the next two hold for every p, so they are kept while the slider moves.
    pub fn formulas(&self, game: &Game) -> Answer<Vec<Formula>> {
        self.about("formulas", &game.at_evens(), async |game, work| Formula::all(&game, work).await)
    }

    pub fn curves(&self, game: &Game) -> Answer<Curves> {
        let formulas = self.formulas(game)?;
        self.about("curves", &game.at_evens(), async move |_, work| {
            Ok(Curves::new(&formulas, work).await)
        })
    }

    pub fn reply_bands(&self, game: &Game) -> Answer<Vec<Band<Pattern>>> {
        let alone = game.at_evens().between(vec![game.pattern(0).clone()])?;
        self.about("bands", &alone, async |game, work| best_replies(&game, work).await)
    }

    pub fn simulation(
        &self,
        game: &Game,
        seed: u64,
        games: u64,
    ) -> Result<Draft<Simulation>, Missing> {
        let (key, game) = (key(&format!("simulation {seed} {games}"), game), game.clone());
        self.draft(key, async move |work| Simulation::run(&game, seed, games, work).await)
    }

    /// A bet sheet for each of these odds. `name` must say which odds they are.
    pub fn bets(
        &self,
        name: &str,
        game: &Game,
        odds: Vec<Odds>,
        setup: &Setup,
    ) -> Answer<Vec<Option<BetSheet>>> {
        let Setup { stake, match_length, evening, risk, .. } = setup.clone();
        let name = format!("{name} {} {} {match_length} {evening} {risk}", stake.risk, stake.prize);
        self.about(&name, game, async move |_, work| {
            let mut sheets = Vec::new();
            for bet in odds.iter().map(Bet::new) {
                work.report(sheets.len(), odds.len());
                let Some(bet) = bet else {
                    sheets.push(None);
                    continue;
                };
                if bet.digits(match_length.max(evening)) > MOST_BET_DIGITS {
                    let most = grouped(MOST_BET_DIGITS as u64);
                    return Err(Error::TooLarge(format!(
                        "So many games would pass the limit of {most} digits in an answer."
                    )));
                }
                let matches = bet.matches(match_length, 31, &risk, work).await;
                sheets.push(Some(BetSheet {
                    behind: bet.behind(&stake, evening, work).await,
                    matches,
                    bet,
                }));
            }
            Ok(sheets)
        })
    }

    /// Best play with patterns of three under every rule set.
    pub fn fairness(&self) -> Result<Draft<Vec<Fairness>>, Missing> {
        self.draft("fairness".into(), async |work| {
            let mut found = Vec::new();
            for set in RULE_SETS {
                let any_triple: String = set.faces.chars().cycle().take(3).collect();
                let game = Game::variant(set.name, &[], Coin::fair(set.faces)?, &[&any_triple])?;
                let table = work.part(Table::new(&game, work)).await?;
                let opening = table.best_openings()[0];
                let reply = &table.best[opening].1;
                found.push(Fairness {
                    set,
                    game: game.pair(&table.patterns[opening], &reply.pattern)?,
                    edge: reply.edge.clone(),
                });
                work.report(found.len(), RULE_SETS.len());
                work.publish(found.clone());
            }
            Ok(found)
        })
    }
}
