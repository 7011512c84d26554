/* Written by `make bundle`. The libraries' licences are in licences.txt. */
try{let{felt:t}=JSON.parse(localStorage.getItem("eights-club.preferences")??"{}");t&&document.documentElement.setAttribute("data-felt",t)}catch{}
