const { PostgresStore } = require("bgio-postgres");
const { Origins, Server } = require("boardgame.io/server");
const game = require("./game.js");

const db = new PostgresStore(process.env.DATABASE_URL, { logging: false });
const server = Server({ games: [game], db, origins: [Origins.LOCALHOST] });

// `run` takes no host and would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);

server.run(Number(process.env.PORT), () => console.log("The peer is ready."));
