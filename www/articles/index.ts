import { startPage } from "../gallery/start.ts";
import { articleCards } from "./cards.ts";

void startPage("Articles", (main) => main.querySelector(".shelf")?.append(articleCards("h2")));
