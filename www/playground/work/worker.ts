// Stores work that is too long for the page's thread to hand to IndexedDB.

import { expose } from "../../core/comlink.ts";
import { openDatabase, type Unsaved, write } from "./database.ts";

export type Offer = typeof offer;

const database = openDatabase();
const offer = { write: async (unsaved: Unsaved) => write(await database, unsaved) };

expose(offer);
