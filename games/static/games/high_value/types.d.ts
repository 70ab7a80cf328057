/** The view as this game's screens get it: there is a table, and its seats have a scorecard. */

import type { GameTypes } from "#types/high_value";
import type { PhoneView, SeatView, TableView } from "#types/live";

export type Seat = SeatView & Required<Pick<SeatView, "state" | "slogan" | "song">>;
export type Table = Omit<TableView<GameTypes>, "seats"> & { seats: Seat[] };
export type View = Omit<PhoneView<GameTypes>, "table"> & { table: Table };
export type Catalog = GameTypes["catalog"];
export type Move = GameTypes["move"];
export type TableEvent = Table["events"][number];
