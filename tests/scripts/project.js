/** The product's scripts, as `tsconfig.json` lists them. */

import ts from "typescript";

export const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
export const { fileNames: scripts, options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
