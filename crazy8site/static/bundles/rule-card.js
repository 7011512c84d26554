/* Written by `make bundle`. The libraries' licences are in licences.txt. */
var t=document.getElementById("print");t.hidden=!1;t.addEventListener("click",()=>print());
