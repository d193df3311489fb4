// Draws each view that the server sends.

import { drawBars } from "./bars.js";
import { drawComposer } from "./composer.js";
import { byId } from "./dom.js";
import { drawHome } from "./home.js";
import { refreshRelativeTimes } from "./markdown.js";
import { drawMessages } from "./messages.js";
import { drawNotifications } from "./notifications.js";
import { drawPeople } from "./people.js";
import { drawSidebar } from "./sidebar.js";
import { onView, start, view } from "./state.js";
import { say } from "./words.js";

const CLOCK_TICK = 10000;

function draw() {
  document.documentElement.lang = view.language;
  byId("home").hidden = Boolean(view.here);
  byId("chat").hidden = !view.here;
  drawSidebar();
  drawPeople();
  drawBars();
  drawHome();
  drawComposer();
  drawMessages();
  drawNotifications();
  refreshRelativeTimes();
}

if (localStorage.theme) document.documentElement.dataset.theme = localStorage.theme;
onView(draw);
setInterval(() => view.me && draw(), CLOCK_TICK);
start((connected) => {
  byId("offline").hidden = connected;
  byId("offline").textContent = say("The sandbox has stopped. Start it again, and this page goes on.");
});
