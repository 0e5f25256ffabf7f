// All of the page's tests, in one browser.

import "./looks.js";
import "./views.js";
import "./work.js";
