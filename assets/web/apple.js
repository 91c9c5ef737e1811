// Only Apple's browsers have `standalone`. An iPad calls itself a Mac, but no Mac has a touch screen.
export const ios = "standalone" in navigator && navigator.maxTouchPoints > 0;
export const iosHomeScreen = ios && navigator.standalone;
