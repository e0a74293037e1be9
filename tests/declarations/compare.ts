// Compiles only while the built package keeps the declarations of the first release.
//
// The frozen files name other exports by their present types, so each export is compared one level
// deep and a break is reported where it is. Methods are frozen as properties, which TypeScript
// compares strictly. New exports and new optional members pass.
import type * as tiles from 'slideclimb/2048';
import type * as coach from 'slideclimb/2048/coach';
import type * as engine from 'slideclimb/2048/engine';
import type * as snakes from 'slideclimb/snakes';
import type * as tiles1 from '../fixtures/declarations-1/2048.js';
import type * as coach1 from '../fixtures/declarations-1/2048-coach.js';
import type * as engine1 from '../fixtures/declarations-1/2048-engine.js';
import type * as snakes1 from '../fixtures/declarations-1/snakes.js';

type Holds<Claim extends true> = Claim;
type Fits<From, To> = [From] extends [To] ? true : false;
type Both<First, Second> = [First, Second] extends [true, true] ? true : false;
/** Programs only receive it, so it may gain members. */
type Received<Now, Then> = Both<Fits<Now, Then>, Fits<keyof Then, keyof Now>>;
/** Programs also make it, so it may gain only optional members. */
type Same<Now, Then> = Both<Received<Now, Then>, Fits<Then, Now>>;
/** A union that may gain kinds, and keeps those that it had. */
type Kinds<Now extends { kind: string }, Then extends { kind: string }> = Both<
  Fits<Then['kind'], Now['kind']>,
  Fits<Now & { kind: Then['kind'] }, Then>
>;

// Stand-ins for type parameters.
type A = { a: 1 };
type B = { b: 1 };
type C = { c: 1 };
type D = { d: 1 };

export const values = (
  now: [typeof tiles, typeof engine, typeof coach, typeof snakes],
): [typeof tiles1, typeof engine1, typeof coach1, typeof snakes1] => now;

export type TilesTypes = [
  Holds<Received<tiles.GameController, tiles1.GameController>>,
  Holds<Same<tiles.GameModel, tiles1.GameModel>>,
  Holds<Same<tiles.GameView, tiles1.GameView>>,
  Holds<Same<tiles.History2048, tiles1.History2048>>,
  Holds<Same<tiles.Board, tiles1.Board>>,
  Holds<Same<tiles.TileObject, tiles1.TileObject>>,
  Holds<Same<tiles.Cell, tiles1.Cell>>,
  Holds<Received<tiles.Gameboard<A>, tiles1.Gameboard<A>>>,
  Holds<Same<tiles.Size, tiles1.Size>>,
  Holds<Same<tiles.Direction, tiles1.Direction>>,
  Holds<Same<tiles.ActionToken, tiles1.ActionToken>>,
  Holds<Same<tiles.MoveOrder<A>, tiles1.MoveOrder<A>>>,
  Holds<Same<tiles.GameOptions, tiles1.GameOptions>>,
  Holds<Kinds<tiles.GameEvent, tiles1.GameEvent>>,
  Holds<Same<tiles.GameState, tiles1.GameState>>,
  Holds<Same<tiles.Move, tiles1.Move>>,
  Holds<Same<tiles.NewTile, tiles1.NewTile>>,
  Holds<Received<tiles.Slide, tiles1.Slide>>,
  Holds<Same<tiles.Seed, tiles1.Seed>>,
  Holds<Same<tiles.Game<A, B, C, D>, tiles1.Game<A, B, C, D>>>,
  Holds<Same<tiles.Transition<A, B, C>, tiles1.Transition<A, B, C>>>,
  Holds<Received<tiles.History<A, B, C, D>, tiles1.History<A, B, C, D>>>,
  Holds<Same<tiles.Mark, tiles1.Mark>>,
  Holds<Received<tiles.InputError, tiles1.InputError>>,
  Holds<Same<tiles.Language, tiles1.Language>>,
  Holds<Same<tiles.Translated<A>, tiles1.Translated<A>>>,
  Holds<Same<tiles.GameRecord, tiles1.GameRecord>>,
];

export type EngineTypes = [
  Holds<Same<engine.Advice, engine1.Advice>>,
  Holds<Same<engine.Advisor, engine1.Advisor>>,
  Holds<Same<engine.Effort, engine1.Effort>>,
  Holds<Same<engine.Method, engine1.Method>>,
  Holds<Same<engine.MoveValue, engine1.MoveValue>>,
  Holds<Same<engine.LongWork<A, B>, engine1.LongWork<A, B>>>,
  Holds<Same<engine.WorkOptions<A>, engine1.WorkOptions<A>>>,
  Holds<Received<engine.ExactAdvisor, engine1.ExactAdvisor>>,
  Holds<Received<engine.Solution, engine1.Solution>>,
];

export type CoachTypes = [
  Holds<Received<coach.Attempt, coach1.Attempt>>,
  Holds<Same<coach.Fortune, coach1.Fortune>>,
  Holds<Same<coach.Grade, coach1.Grade>>,
  Holds<Same<coach.JudgedMove, coach1.JudgedMove>>,
  Holds<Kinds<coach.Reason, coach1.Reason>>,
  Holds<Received<coach.Review, coach1.Review>>,
  Holds<Received<coach.ReviewProgress, coach1.ReviewProgress>>,
  Holds<Received<coach.TurningPoint, coach1.TurningPoint>>,
];

export type SnakesTypes = [
  Holds<Same<snakes.AnalysisOptions, snakes1.AnalysisOptions>>,
  Holds<Same<snakes.Bar, snakes1.Bar>>,
  Holds<Received<snakes.LiveChances, snakes1.LiveChances>>,
  Holds<Received<snakes.Analysis, snakes1.Analysis>>,
  Holds<Same<snakes.Figure, snakes1.Figure>>,
  Holds<Received<snakes.JumpAnalysis, snakes1.JumpAnalysis>>,
  Holds<Same<snakes.Length, snakes1.Length>>,
  Holds<Received<snakes.Margin, snakes1.Margin>>,
  Holds<Kinds<snakes.Obstacle, snakes1.Obstacle>>,
  Holds<Received<snakes.PlayersAnalysis, snakes1.PlayersAnalysis>>,
  Holds<Same<snakes.DrawingOptions, snakes1.DrawingOptions>>,
  Holds<Received<snakes.ReadBoard, snakes1.ReadBoard>>,
  Holds<Same<snakes.SnakesHistory, snakes1.SnakesHistory>>,
  Holds<Same<snakes.Wish, snakes1.Wish>>,
  Holds<Same<snakes.Board, snakes1.Board>>,
  Holds<Same<snakes.BoardOptions, snakes1.BoardOptions>>,
  Holds<Same<snakes.Dice, snakes1.Dice>>,
  Holds<Same<snakes.Roll, snakes1.Roll>>,
  Holds<Same<snakes.Course, snakes1.Course>>,
  Holds<Same<snakes.RuleOptions, snakes1.RuleOptions>>,
  Holds<Same<snakes.Rules, snakes1.Rules>>,
  Holds<Same<snakes.GameOptions, snakes1.GameOptions>>,
  Holds<Same<snakes.Player, snakes1.Player>>,
  Holds<Same<snakes.WantedOptions, snakes1.WantedOptions>>,
  Holds<Kinds<snakes.GameEvent, snakes1.GameEvent>>,
  Holds<Received<snakes.GameState, snakes1.GameState>>,
  Holds<Same<snakes.Move, snakes1.Move>>,
  Holds<Same<snakes.Seed, snakes1.Seed>>,
  Holds<Same<snakes.Game<A, B, C, D>, snakes1.Game<A, B, C, D>>>,
  Holds<Same<snakes.Transition<A, B, C>, snakes1.Transition<A, B, C>>>,
  Holds<Received<snakes.History<A, B, C, D>, snakes1.History<A, B, C, D>>>,
  Holds<Same<snakes.Mark, snakes1.Mark>>,
  Holds<Received<snakes.InputError, snakes1.InputError>>,
  Holds<Same<snakes.Language, snakes1.Language>>,
  Holds<Same<snakes.Translated<A>, snakes1.Translated<A>>>,
  Holds<Same<snakes.GameRecord, snakes1.GameRecord>>,
];

/** The comparisons do fail. */
export type Breaks = [
  // @ts-expect-error A member is gone.
  Holds<Received<Omit<tiles.Slide, 'gained'>, tiles1.Slide>>,
  // @ts-expect-error An optional member is gone.
  Holds<Same<Omit<snakes.Wish, 'turns'>, snakes1.Wish>>,
  // @ts-expect-error A member is newly required.
  Holds<Same<tiles.Game<A, B, C, D> & { turn(): number }, tiles1.Game<A, B, C, D>>>,
  // @ts-expect-error A union that programs cover case by case is wider.
  Holds<Same<tiles.Language | 'fr', tiles1.Language>>,
  // @ts-expect-error A kind is gone.
  Holds<Kinds<Exclude<tiles.GameEvent, { kind: 'lost' }>, tiles1.GameEvent>>,
  // @ts-expect-error A function takes less.
  Holds<Fits<(file: string) => tiles.History2048[], typeof tiles1.readGames>>,
];
