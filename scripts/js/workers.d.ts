// The build writes the list of files in place of this name.
declare const BUILD_LISTING: { id: string; files: Record<string, string>; renderers: Record<string, Record<string, string>> };
