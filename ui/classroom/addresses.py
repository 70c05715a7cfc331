"""The addresses at which a class reaches this machine, read from its interfaces without connecting anywhere."""

import ipaddress

import ifaddr


def class_urls(bound: str, port: int) -> list[str]:
    """`bound` is the address that the server listens on. The likeliest address comes first."""
    if bound != "0.0.0.0":
        return [f"http://{bound}:{port}"]
    found = {ipaddress.IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    usable = [address for address in found if not address.is_loopback and not address.is_link_local]
    usable.sort(key=lambda address: (str(address).startswith("172."), not address.is_private, int(address)))
    return [f"http://{address}:{port}" for address in usable] or [f"http://127.0.0.1:{port}"]
