import type { AnyView, ClosedView, PhoneView } from "#types/live";

type KeysOfAll<Union> = Union extends unknown ? keyof Union : never;

/** A union in which any variant's field can be read, and is undefined in the other variants. */
export type Readable<Union, All = Union> = Union extends unknown
  ? Union & { [Key in Exclude<KeysOfAll<All>, keyof Union>]?: undefined }
  : never;

/** A view for any audience, of any game. */
export type SomeView = Readable<AnyView>;

/** What a student's page is sent. */
export type StudentView = Readable<PhoneView | ClosedView>;
