// The build puts this in the page itself, so that it runs while the app's script is still being fetched. It is not
// compiled, and is written in the JavaScript that every browser can read.
// biome-ignore-all lint: modern syntax would fail in the browsers that this file turns away.
(function () {
  var supported =
    window.CSS &&
    CSS.supports('color', 'color-mix(in srgb, red, blue)') && // Chrome 111
    CSS.supports('selector(:has(a))') && // Firefox 121
    CSS.supports('height', '1lh') && // Safari 16.4
    Array.prototype.toSorted;

  if (supported) {
    // Nothing can be drawn until the worker has read the campaign. `connection.ts` takes this one over.
    window.firstWorker = new Worker(document.currentScript.dataset.worker, { type: 'module', name: 'first' });
    window.firstWorker.onerror = function () {
      window.firstWorker = undefined;
    };
    return;
  }

  // This comes before the app's script, which does not start without its element.
  document.addEventListener('readystatechange', function () {
    var app = document.getElementById('app');
    if (!app) return;
    var message = document.createElement('p');
    message.setAttribute('role', 'alert');
    message.style.padding = '24px';
    message.textContent =
      'This browser is too old for Hexwatch, which needs iOS or Safari 16.4, Chrome 111 or Firefox 121, or later. ' +
      'Update the browser, or on an iPhone or iPad update iOS. Any campaign saved here is untouched.';
    document.body.replaceChild(message, app);
  });
})();
