"""`crazy8` with three more socket routes, which need no table and have no limits of their own."""

import asyncio
import sys

from channels.generic.websocket import AsyncWebsocketConsumer
from django.urls import path
from websockets.sync.client import connect

from crazy8site.command import main
from tests.harness.site import CHECKOUT, Site


class EchoSite(Site):
    def __init__(self, template, **env):
        env |= {"PYTHONPATH": CHECKOUT, "DJANGO_SETTINGS_MODULE": "crazy8site.settings"}
        super().__init__(env, program=[sys.executable, "-m", "tests.harness.echo"], template=template)

    def connect(self, route, **options):
        return connect(f"{self.ws_url}/ws/{route}/", **{"origin": self.url, "proxy": None} | options)


class Echo(AsyncWebsocketConsumer):
    async def receive(self, text_data):
        await self.send(text_data)


class Stuck(AsyncWebsocketConsumer):
    async def receive(self, text_data):
        await asyncio.Event().wait()


class Address(AsyncWebsocketConsumer):
    async def connect(self):
        await self.accept()
        await self.send(self.scope["client"][0])


if __name__ == "__main__":
    import django

    django.setup()
    from games.routing import websocket_urlpatterns

    for consumer in (Echo, Stuck, Address):
        websocket_urlpatterns.insert(0, path(f"ws/{consumer.__name__.lower()}/", consumer.as_asgi()))
    main()
