import * as linguist from 'linguist-languages';

export interface Language {
  name: string;
  type: string;
  group?: string | undefined;
  aliases?: readonly string[] | undefined;
  extensions?: readonly string[] | undefined;
  filenames?: readonly string[] | undefined;
}

/** The bundle holds this value as JSON in place of this module, and is smaller by half a megabyte for it. */
export const LANGUAGES: Language[] = Object.values<Language>(linguist).map(
  ({ name, type, group, aliases, extensions, filenames }) => ({ name, type, group, aliases, extensions, filenames }),
);
