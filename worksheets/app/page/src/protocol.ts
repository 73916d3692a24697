// Made by `tools/write_page_types.py` from the Python in `app/`. Do not edit it.
import type { Recipe, Table } from "./tables";

/** The arguments and the reply of each call. */
export interface Calls {
  preview: { arguments: PreviewArguments; reply: PreviewReply };
  wholeFile: { arguments: NoValues; reply: WholeFileReply };
  paint: { arguments: PaintArguments; reply: PaintReply };
  conflictingOptions: { arguments: ConflictArguments; reply: ConflictReply };
  ruledOutChoices: { arguments: TaskArguments; reply: RuledOutReply };
  download: { arguments: DownloadArguments; reply: DownloadReply };
  kindOfFile: { arguments: NoValues; reply: KindReply };
  open: { arguments: OpenArguments; reply: OpenReply };
  printAgain: { arguments: PrintAgainArguments; reply: PrintAgainReply };
  summarise: { arguments: SheetArguments; reply: SummariseReply };
  zip: { arguments: NoValues; reply: NoValues };
  tags: { arguments: TagArguments; reply: TagReply };
  classList: { arguments: ClassListArguments; reply: ClassListReply };
  plainSvg: { arguments: SvgArguments; reply: NoValues };
  checkPicture: { arguments: PictureSizes; reply: NoValues };
  picture: { arguments: PictureArguments; reply: NoValues };
  figure: { arguments: ShowFigureArguments; reply: ShowFigureReply };
  figureFields: { arguments: FigureFieldsArguments; reply: FigureFieldsReply };
  board: { arguments: ShowFigureArguments; reply: ShowBoardReply };
  editBoard: { arguments: EditBoardArguments; reply: EditBoardReply };
  anotherPuzzle: { arguments: AnotherPuzzleArguments; reply: AnotherPuzzleReply };
  saveFigure: { arguments: SaveFigureArguments; reply: SaveFigureReply };
}

export interface AnotherPuzzleArguments extends FigureArguments {
  /** How the new puzzle is to differ from the one among the options. */
  wishes: Table;
}

export interface AnotherPuzzleReply {
  /** The options that change. */
  options: Table;
}

export interface BoardEdit {
  action: "toggle" | "erase" | "remove-outside";
  /** The name of the option to toggle an item in. */
  tool: string;
  /** The names of the clicked squares. An arrow has two. */
  squares: string[];
  label: string;
}

export interface BoardSquare {
  name: string;
  /** The names of the options that have put something on it. */
  tools: string[];
}

export interface Catalogue {
  version: string;
  letterCountries: string[];
  /** The countries that print on Letter paper. */
  scaleOfCountry: Record<string, string>;
  /** The recipe of each template. */
  recipes: Record<string, Recipe>;
  languages: Record<string, Translation>;
}

/** A value of the puzzle that a teacher's own words can take. The page shows it as a chip. */
export interface ChipValue {
  name: string;
  /** What the chip says in each language that the page may have. */
  labels: Record<string, string>;
}

/** A printout that the teacher chose from the list. Its files come with the request. */
export interface ChosenPrintout {
  title: string;
  labels: string[];
  /** For each sheet, the pupil's name, or an empty text if that was not kept. */
  names: string[];
}

export interface ClassListArguments {
  /** The class to take, if the file has several. */
  className: string | null;
  /** The letters of the columns that make up the name. With none, the reader finds them. */
  nameColumns: string[];
}

export interface ClassListReply {
  /** Empty if the teacher must first choose the columns of the name. */
  pupils: PupilRow[];
  skipped: LeftOutRow[];
  remarks: WordedProblem[];
  /** The classes that can be chosen, if the file has several. */
  classes: string[];
  columns: ColumnChoice[];
  /** The letters of the columns that the names were made from. */
  nameColumns: string[];
}

export interface ColumnChoice {
  letter: string;
  /** The column's heading, or else its first cell. */
  title: string;
}

export interface ConflictArguments extends TaskArguments {
  /** The name of the option that has just got its value. */
  chosen: string;
}

export interface ConflictReply {
  /** Empty if the task can be made as it is, or if giving up options does not help. */
  options: string[];
}

/** What a sheet notes once it is dealt, so that a later edit changes only what it names. */
export interface DealingNotes {
  /** The earlier lists of tasks, by which each task keeps its puzzles. */
  history: string;
  /** The group of each pupil, where groups are given in turn. */
  groups: string[];
  /** The tasks in today's form, if they needed an upgrade. */
  upgraded: Table[] | null;
}

export interface DownloadArguments extends SheetArguments {
  content: "sheet" | "key" | "hints" | "marks" | "recipe" | "all";
  /** The kind of the sheet, its key and its hints. */
  suffix: ".pdf" | ".docx";
  /** Picks one sheet of a series, from 0. */
  week?: number;
}

export interface DownloadReply {
  notices: WordedProblem[];
  /** One for the sheet, or for each sheet of a series. */
  printed: PrintoutToKeep[];
  /** Missing for a recipe, which is saved without dealing. */
  dealingNotes?: DealingNotes;
}

export interface EditBoardArguments extends FigureArguments {
  edit: BoardEdit;
}

export interface EditBoardReply {
  /** New values for some of the options. An empty text leaves nothing of an option. */
  changes: Table;
}

export interface ExerciseCard {
  name: string;
  /** Empty for the teacher's own text. */
  puzzle: string;
  summary: string;
  /** A data URL. */
  picture: string;
  fields: FormField[];
  /** The names of the fields that a task's card shows before it is unfolded. */
  main: string[];
  /** The usual number of parts. */
  count: number;
}

export interface FieldState {
  /** The value that holds while the field is empty or has no effect, as a user would type it. */
  inForce?: string | number | boolean;
  /** A sentence to stand under the field, which then cannot be changed. */
  whyNoEffect?: string;
  /** The choices that would fail. They are shown with their reason, but cannot be chosen. */
  ruledOut?: RuledOut[];
}

export interface FigureArguments {
  /** The name of the puzzle, or of the free board. */
  figure: string;
  options: Table;
}

export interface FigureFieldsArguments extends FigureArguments {
  /** Whether the puzzle to draw is the teacher's own, which no menu may replace. */
  isOwn: boolean;
}

export interface FigureFieldsReply {
  fields: Record<string, FieldState>;
}

export interface FigureKind {
  name: string;
  title: string;
  fields: FormField[];
  /** The names of the fields that every figure has. */
  look: string[];
  /** Null unless it draws a given puzzle, in whose place new ones can be made. */
  given: GivenPuzzle | null;
}

/** How the preview's pages stand to the file that a download gives. */
export interface FileFacts {
  /** The number of pages in the file, or None as long as the whole class is not laid out. */
  pageCount: number | null;
  /** The numbers that the preview's pages have in the file, once that is laid out. */
  pageNumbers: number[];
  /** Whether the count is still missing, and the call `wholeFile` can find it. */
  isComing: boolean;
  /** Whether the file has the very pages of the preview. */
  hasThesePages: boolean;
  hasSlides: boolean;
}

export interface FormField {
  name: string;
  label: string;
  hint: string;
  widget: "flag" | "integer" | "text" | "long-text" | "squares" | "menu" | "menu-or-text" | "menu-or-file" | "menu-or-scale" | "several" | "file" | "picture" | "questions" | "criteria" | "board";
  default: string | number | boolean | null;
  choices: MenuItem[];
  shapesPuzzle: boolean;
  bounds?: [number, number];
  /** The most pixels that a picture keeps. */
  box?: [number, number];
  /** The sentences with the default options, for as long as the sheet has no preview. */
  usualSentences?: UsualSentence[];
  /** Whether the field's file holds puzzles, which may be pasted too. */
  takesPuzzles?: boolean;
  /** The name of the field without which this one makes no sense. */
  needs?: string;
  example?: string;
  /** What the field shows while it is empty and no value is in force. */
  unset?: string;
}

export interface GivenPuzzle {
  /** The name of the field that holds the puzzle. */
  field: string;
  /** The names of the fields in which a choice brings a new puzzle. */
  menus: string[];
}

export interface KindReply {
  kind: "recipe" | "printout" | "zip" | "theme" | "font" | "picture" | "class-list" | "puzzles" | "other";
}

/** A row of the file that was not taken for a pupil. */
export interface LeftOutRow {
  row: number;
  text: string;
  reason: string;
}

export interface LevelItem {
  value: "beginner" | "easy" | "medium" | "hard" | "expert";
  label: string;
}

export interface Licence {
  name: string;
  text: string;
}

export interface ListedPrintout {
  /** A checksum of its records. */
  id: string;
  title: string;
  /** One for each sheet. */
  codes: string[];
}

export interface MenuItem {
  value: string | number;
  label: string;
}

/** The values of a request or a reply that has only files. */
export type NoValues = object;

export interface Offers {
  key: boolean;
  hints: boolean;
  /** Whether there is a mark book, which every test has. */
  marks: boolean;
  /** Whether the pupils' sheets can be a Word file. A key and hints always can. */
  word: boolean;
  /** What the ZIP with everything holds. */
  inZip: ("sheet" | "key" | "hints" | "answers" | "marks" | "figures" | "recipe")[];
}

export interface OpenArguments extends PrintoutArguments {
  /** Whether the file is only text that the teacher pasted. */
  isPasted?: boolean;
}

/** A sheet for the editor. The files that its recipe names come with it. */
export interface OpenReply {
  recipe: Recipe;
  history: string;
  /** For each task, the key by which the history knows it, or an empty text. */
  keys: string[];
  pupils: PupilRow[];
  skipped: LeftOutRow[];
  /** The pictures that the page has yet to prepare. */
  unprepared: Record<string, UnpreparedPicture>;
  notices: WordedProblem[];
  /** Null if the sheet comes from a recipe, or from the teacher's own puzzles. */
  printout: OpenedPrintout | null;
}

export interface OpenedPrintout {
  /** The name of the teacher's file that it was found by. */
  file: string;
  lacks: ("key" | "hints")[];
}

/** The JSON that the file holds for the page. */
export interface PageData extends Catalogue {
  licences: Licence[];
  workers: WorkerScripts;
}

export interface PageFacts {
  /** Stays the same while the page does, so that the page need not be painted again. */
  id: number;
  size: [number, number];
  /** The page's words, for screen readers. */
  text: string;
}

export interface PaintArguments {
  /** The `id` of a page of the preview. */
  page: number;
  width: number;
}

/** The height of the file `pixels`, which is RGBA. A page that is forgotten has no file. */
export interface PaintReply {
  height: number;
}

/** The page sends the picture on white, as the file `jpeg`. Unless it is a photo, it also sends it as RGBA `pixels`, with their former `opacity`. If the browser could not decode the picture, it sends only the `start` of its file. */
export interface PictureArguments {
  name: string;
  /** The width and height after scaling, or null if the picture could not be decoded. */
  size: [number, number] | null;
}

/** The page sends the first bytes of the picture as the only file. */
export interface PictureSizes {
  size: [number, number];
  /** The sizes of the pictures within an SVG. */
  embedded: [number, number][];
}

export interface PreviewArguments extends SheetArguments {
  view: "pupils" | "key" | "hints";
  /** Whose sheet is shown, from 0. */
  seat: number;
  /** Which sheet of a series is shown, from 0. */
  week: number;
}

export interface PreviewReply {
  pages: PageFacts[];
  tasks: TaskFacts[];
  notices: WordedProblem[];
  /** One for each sheet of the whole class. */
  sheets: SheetOwner[];
  /** The places in `sheets` whose name comes more than once. */
  namesakes: number[];
  file: FileFacts;
  offers: Offers;
  /** The states of the whole sheet's fields. */
  fields: Record<string, FieldState>;
  dealingNotes: DealingNotes;
}

export interface PrintAgainArguments extends PrintoutArguments {
  content: "sheet" | "key" | "hints" | "marks";
}

export interface PrintAgainReply {
  notices: WordedProblem[];
}

/** Names a printout: the teacher either chose it from the list, or sent its files. */
export interface PrintoutArguments {
  chosen?: ChosenPrintout;
  /** The printouts that the teacher's file may be from. */
  printouts?: ListedPrintout[];
}

/** What the page notes of the sheets of a whole class. */
export interface PrintoutSummary extends ListedPrintout {
  /** The place in a series, from 1, and otherwise 0. */
  number: number;
  /** For each sheet, whose it is. A pupil's label starts with the tag of their name. */
  labels: string[];
}

export interface PrintoutToKeep extends PrintoutSummary {
  /** The records as JSON, without names. */
  records: string;
  lacks: ("key" | "hints")[];
  isTest: boolean;
}

export interface PupilRow {
  name: string;
  level: "beginner" | "easy" | "medium" | "hard" | "expert" | null;
  group: string;
  /** The tag of the real name, where `name` only stands in for it. */
  keptTag?: string;
}

export interface PuzzleTitle {
  name: string;
  title: string;
}

/** The reply to a call that the page must make again, with the files of a printout. */
export interface RecordsWanted {
  /** The id of that printout. */
  neededPrintout: string;
}

/** The reply to any call that fails. */
export interface RefusedCall {
  problems: WordedProblem[];
}

export interface RuledOut {
  value: string | number | boolean;
  /** A few words, under which a menu lists all the choices that have this reason. */
  reason: string;
}

export interface RuledOutReply {
  /** By the names of the fields. It is empty for a task that has a problem already. */
  fields: Record<string, RuledOut[]>;
}

export interface SaveFigureArguments extends FigureArguments {
  kind: "png" | "svg" | "pdf";
  /** Null stands for all steps. */
  step: number | null;
}

export interface SaveFigureReply {
  notices: WordedProblem[];
}

export interface SheetArguments {
  recipe: Recipe;
  pupils: PupilRow[];
  /** For each task, the key by which the history knows it. */
  keys?: string[];
  /** As the last `DealingNotes` had it. */
  history?: string;
  /** Whether the tasks are still as release 0.2.0 stored them. */
  needsUpgrade?: boolean;
}

export interface SheetOwner {
  name: string;
  group: string;
}

/** The file `svg` shows all that can be drawn, even while some items have faults. */
export interface ShowBoardReply extends ShowFigureReply {
  rows: number;
  columns: number;
  /** In reading order. There are none if they would be too small to click. */
  squares: BoardSquare[];
  faults: WordedProblem[];
  hasItemsOutside: boolean;
  /** Each tool's option as one text, even if a recipe gives it as a list or a table. */
  texts: Record<string, string>;
}

export interface ShowFigureArguments extends FigureArguments {
  /** From 0. A number beyond the last step means the last step. */
  step: number;
}

/** What the page needs to know of the file `svg`. */
export interface ShowFigureReply {
  steps: number;
  step: number;
  alt: string;
  /** What the picture shows, in cells: left, top, width and height. */
  box: [number, number, number, number];
  notices: WordedProblem[];
  /** By their fields' names, the values in force that only the drawing can tell. */
  usual: Record<string, string>;
}

export interface SummariseReply {
  /** One for the sheet, or for each sheet of a series. */
  weeks: PrintoutSummary[];
}

/** The page sends the SVG as the only file. */
export interface SvgArguments {
  box: [number, number];
}

export interface TagArguments {
  names: string[];
}

export interface TagReply {
  tags: string[];
}

export interface TaskArguments extends SheetArguments {
  /** The task to try, alone on the sheet. */
  task: Table;
  /** The names of the fields that its card has locked. */
  withoutEffect: string[];
}

export interface TaskFacts {
  number: number | null;
  title: string;
  instructions: UsualSentence;
  questions: UsualSentence[];
  /** The letter of each part. A single part has an empty one. */
  parts: string[];
  /** What the page calls each part: its letter, or its number in a book. */
  partNames: string[];
  points: number | null;
  /** Whether any sheet has the task. One for a make-up test waits for its group. */
  isPrinted: boolean;
  /** Whether another seed would give other puzzles. */
  varies: boolean;
  /** Whether the task shows the puzzles of the printout that it was opened from. */
  isFixed: boolean;
  /** Whether the task could do without its fixed puzzles. */
  canBeDealt: boolean;
  /** The index of its page, and how far down that page it starts, from 0 to 1. */
  place: [number, number] | null;
  fields: Record<string, FieldState>;
}

export interface TemplateCard {
  name: string;
  title: string;
  summary: string;
  /** The youngest and the oldest. */
  ages: [number, number];
  minutes: number;
  puzzles: string[];
  pages: number;
  /** A data URL. */
  picture: string;
}

/** The part of the catalogue that each language has for itself. */
export interface Translation {
  name: string;
  words: Record<string, string | Varying>;
  levels: LevelItem[];
  puzzles: PuzzleTitle[];
  templates: TemplateCard[];
  exercises: ExerciseCard[];
  sheet: FormField[];
  /** The puzzles' options that a sheet may set once, for every task that has them. */
  forAllTasks: FormField[];
  figures: FigureKind[];
}

export interface UnpreparedPicture {
  /** The name by which the teacher knows the file. */
  givenName: string;
  /** The most pixels that it keeps, across and down. */
  box: [number, number];
}

export interface UsualSentence {
  text: string;
  /** The same text, with a placeholder like {moves} for each value. */
  pattern: string;
  values: ChipValue[];
}

/** A message that has a variant for each plural form or gender of one placeholder's value. */
export interface Varying {
  placeholder: string;
  variants: Record<string, string | Varying>;
}

export interface WholeFileReply {
  /** Whether the last preview, asked for again, is of the whole file. */
  isDone: boolean;
}

export interface WordedProblem {
  code: string;
  text: string;
  option: string | null;
  /** The label of the option's field. It is missing for a key that only a recipe has. */
  label?: string;
  /** The task's position in the recipe, from 1. */
  task: number | null;
  /** The classes to choose from, if the problem is that a class list has several. */
  classes: string[];
}

export interface WorkerScripts {
  engine: string;
  unpacker: string;
}
