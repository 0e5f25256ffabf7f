//! The knight's operations, as [requests](crate::request).

use std::time::Duration;

use macro_rules_attribute::apply;

use super::{Leaper, Method, Terrain, TourOptions, read_pair};
use crate::board::{Board, Notation, Square};
use crate::input::{InputError, Legend, Reader};
use crate::request::{Host, Request, Show, Source, keep_up, request, up_to};
use crate::{Error, Result, message, phrase};

const TIME_FOR_A_TOUR: Duration = Duration::from_secs(60);

/// The board, and the piece that moves on it.
#[apply(request!)]
pub struct Setting {
    /// 8, 8x6 (width x height), quadrant or infinite. Beside a grid, its size [default: 8]
    #[cfg_attr(feature = "clap", arg(long, help_heading = "Board"))]
    pub board: Option<Board>,
    /// A grid in which # is an obstacle and, for tours, a number is a clue.
    #[cfg_attr(feature = "clap", arg(long = "file", value_name = "F", help_heading = "Board"))]
    pub grid: Option<Source>,
    /// What the grid's own symbols stand for, as in 1=#,0=.
    #[cfg_attr(feature = "clap", arg(long, value_name = "PAIRS", allow_hyphen_values = true, help_heading = "Board"))]
    pub legend: Option<Legend>,
    /// Move A squares one way and B the other.
    #[cfg_attr(feature = "clap", arg(long, value_name = "A,B", default_value_t, help_heading = "Board"))]
    pub leaper: Leaper,
}

impl Setting {
    /// The board with its obstacles, and with `has_clues` its numbers.
    ///
    /// # Errors
    /// If the grid cannot be read, or is not of the board's size.
    pub fn terrain(&self, has_clues: bool, host: &dyn Host) -> Result<Terrain> {
        let read: fn(&mut Reader) -> Result<_, InputError> =
            if has_clues { Terrain::read } else { Terrain::read_holes };
        let terrain = match (self.board, &self.grid) {
            (Some(Board::Quadrant | Board::Infinite), Some(_)) => {
                return Err(Error::about(
                    phrase("a grid has edges, and this board has none", "网格是有边界的，而这个棋盘没有边界"),
                    &["board", "grid"],
                ));
            }
            (board, Some(grid)) => grid.read(host, Some(host.budget()), |reader| {
                board.and_then(Board::size).into_iter().for_each(|size| reader.expect_size(size));
                reader.use_legend(self.legend.clone().unwrap_or_default());
                Ok(read(reader)?)
            })?,
            (board, None) => board.unwrap_or(Board::CHESS).into(),
        };
        Ok(terrain.with_leaper(self.leaper))
    }

    /// With the notation of the first square, which the answer is written in.
    fn journey(&self, from: &str, to: &str, host: &dyn Host) -> Result<(Terrain, Square, Square, Notation)> {
        let terrain = self.terrain(false, host)?;
        let ((from, notation), (to, _)) = (terrain.board().read_square(from)?, terrain.board().read_square(to)?);
        Ok((terrain, from, to, notation))
    }

    fn leave_standard_input_for(&self, what: &str) -> Result<()> {
        if self.grid != Some(Source::default()) {
            return Ok(());
        }
        Err(Error::input(message!(
            "standard input cannot hold both the board and {what}; put one in a file";
            "棋盘和{what}不能都来自标准输入；请把其中之一放进文件"
        )))
    }
}

/// The fewest moves between two squares; without squares, for each line of standard input.
#[apply(request!)]
pub struct Distance {
    /// The start: e4, x,y from 0, or r1c1.
    pub from: Option<String>,
    /// The goal.
    pub to: Option<String>,
    /// How to find it.
    #[cfg_attr(feature = "clap", arg(long, default_value_t, ignore_case = true))]
    pub method: Method,
    /// The board.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub setting: Setting,
}

impl Request for Distance {
    type Answer<'a> = super::Distance<'a>;

    fn run(&self, host: &dyn Host, show: Show<Self>) -> Result<()> {
        if self.from.is_some() != self.to.is_some() {
            return Err(Error::input(phrase("give both a start and a goal", "请同时给出起点和终点")));
        }
        if let (Some(from), Some(to)) = (&self.from, &self.to) {
            let (terrain, from, to, notation) = self.setting.journey(from, to, host)?;
            return show(&super::distance(&terrain, from, to, self.method)?.written_in(notation));
        }
        self.setting.leave_standard_input_for(phrase("the squares", "格子"))?;
        let terrain = self.setting.terrain(false, host)?;
        Source::default().read(host, None, |reader| {
            while let Some(line) = reader.content()? {
                let ([from, to], notation) = read_pair(terrain.board(), line)?;
                let distance = super::distance(&terrain, from, to, self.method);
                show(&distance.map_err(|error| error.at(line.trimmed().place()))?.written_in(notation))?;
                keep_up(host, reader)?;
            }
            Ok(())
        })
    }
}

/// A start and a goal on a board.
#[apply(request!)]
pub struct Journey {
    /// The start: e4, x,y from 0, or r1c1.
    pub from: String,
    /// The goal.
    pub to: String,
    /// The board.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub setting: Setting,
}

/// A shortest path.
#[apply(request!)]
pub struct Path {
    /// Its ends.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub journey: Journey,
}

impl Request for Path {
    type Answer<'a> = super::Path<'a>;

    fn run(&self, host: &dyn Host, show: Show<Self>) -> Result<()> {
        let (terrain, from, to, notation) = self.journey.setting.journey(&self.journey.from, &self.journey.to, host)?;
        show(&super::path(&terrain, from, to, host.budget())?.written_in(notation))
    }
}

/// The number of shortest paths.
#[apply(request!)]
pub struct Count {
    /// Their ends.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub journey: Journey,
}

impl Request for Count {
    type Answer<'a> = super::Count;
    const DRAWS: bool = false;

    fn run(&self, host: &dyn Host, show: Show<Self>) -> Result<()> {
        let (terrain, from, to, _) = self.journey.setting.journey(&self.journey.from, &self.journey.to, host)?;
        show(&super::count(&terrain, from, to, host.budget())?)
    }
}

/// The distance to every square.
#[apply(request!)]
pub struct Map {
    /// The start: e4, x,y from 0, or r1c1.
    pub from: String,
    /// The board.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub setting: Setting,
}

impl Request for Map {
    type Answer<'a> = super::Map<'a>;

    fn run(&self, host: &dyn Host, show: Show<Self>) -> Result<()> {
        let terrain = self.setting.terrain(false, host)?;
        let (from, notation) = terrain.board().read_square(&self.from)?;
        show(&super::map(&terrain, from)?.written_in(notation))
    }
}

/// A route that visits every square once. A search for one has 60 s, unless there is a time limit.
#[apply(request!)]
pub struct Tour {
    /// Start on this square.
    #[cfg_attr(feature = "clap", arg(long, value_name = "SQ"))]
    pub from: Option<String>,
    /// End on this square.
    #[cfg_attr(feature = "clap", arg(long, value_name = "SQ"))]
    pub to: Option<String>,
    /// End one move from the start.
    #[cfg_attr(feature = "clap", arg(long))]
    pub closed: bool,
    /// Picks among the tours.
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t))]
    pub seed: u64,
    /// The board.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub setting: Setting,
}

impl Tour {
    /// With the notation of its first square, which tours are written in.
    fn question(&self, host: &dyn Host) -> Result<(Terrain, TourOptions, Notation)> {
        let terrain = self.setting.terrain(true, host)?;
        let read = |name: &Option<String>| name.as_ref().map(|name| terrain.board().read_square(name)).transpose();
        let ((from, notation), (to, or_else)) = (read(&self.from)?.unzip(), read(&self.to)?.unzip());
        let (closed, seed, budget) = (self.closed, self.seed, host.budget().clone());
        let options = TourOptions { from, to, closed, seed, budget, first: false };
        Ok((terrain, options, notation.or(or_else).unwrap_or_default()))
    }
}

impl Request for Tour {
    type Answer<'a> = super::Tour<'a>;

    fn run(&self, host: &dyn Host, show: Show<Self>) -> Result<()> {
        let (terrain, options, notation) = self.question(host)?;
        let options = options.with_budget(host.budget().clone().or_time_limit(TIME_FOR_A_TOUR));
        show(&super::tour(&terrain, &options)?.written_in(notation))
    }
}

/// The number of tours.
#[derive(Clone, Debug, Default, serde::Deserialize, derive_more::From)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CountTours(pub Tour);

impl Request for CountTours {
    type Answer<'a> = super::TourCount;
    const DRAWS: bool = false;

    fn run(&self, host: &dyn Host, show: Show<Self>) -> Result<()> {
        let (terrain, options, _) = self.0.question(host)?;
        show(&super::count_tours(&terrain, &options)?)
    }
}

/// Every tour.
#[apply(request!)]
pub struct AllTours {
    /// What kind of tour.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub tour: Tour,
    /// Stop after this many.
    #[cfg_attr(feature = "clap", arg(long, value_name = "K", value_parser = crate::request::limit))]
    pub limit: Option<u64>,
}

impl Request for AllTours {
    type Answer<'a> = super::Tour<'a>;

    fn run(&self, host: &dyn Host, show: Show<Self>) -> Result<()> {
        let (terrain, options, notation) = self.tour.question(host)?;
        host.pause()?;
        up_to(self.limit, |visit| super::each_tour(&terrain, &options, visit), |tour| show(&tour.written_in(notation)))
    }
}

/// Check tours: grids of move numbers, or lists of squares.
#[apply(request!)]
pub struct Verify {
    /// The tours. Each is its own board, unless another is given.
    #[cfg_attr(feature = "clap", arg(value_name = "FILE", default_value = "-"))]
    pub tour: Source,
    /// It must end one move from its start.
    #[cfg_attr(feature = "clap", arg(long))]
    pub closed: bool,
    /// The board.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub setting: Setting,
}

impl Request for Verify {
    type Answer<'a> = super::Verification;

    fn run(&self, host: &dyn Host, show: Show<Self>) -> Result<()> {
        let Self { tour, closed, setting } = self;
        if *tour == Source::default() {
            setting.leave_standard_input_for(phrase("the tour", "巡游"))?;
        }
        let terrain =
            (setting.board.is_some() || setting.grid.is_some()).then(|| setting.terrain(true, host)).transpose()?;
        tour.read(host, None, |reader| {
            if setting.grid.is_none() {
                reader.use_legend(setting.legend.clone().unwrap_or_default());
            }
            if !tour.is_stream() {
                return show(&super::read_and_verify(reader, terrain.as_ref(), setting.leaper, *closed)?);
            }
            super::verify_each(reader, terrain.as_ref(), setting.leaper, *closed, |check| show(&check))
        })
    }
}
