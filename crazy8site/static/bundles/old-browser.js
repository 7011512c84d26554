/* Written by `make bundle`. The libraries' licences are in licences.txt. */
window.CSS&&CSS.supports("selector(:has(a))")&&CSS.supports("height","1dvh")&&CSS.supports("container-type","size")||document.getElementById("old-browser").removeAttribute("hidden");
