#include "phone/network.hpp"
#include "support/catch.hpp"

using namespace nevasca::phone;

TEST_CASE("loopback and private networks are local, and nothing else is") {
    for (const char* address : {"127.0.0.1", "10.1.2.3", "172.16.0.1", "172.31.255.1",
                                "192.168.1.20", "::1", "fd00::1", "fe80::1"}) {
        INFO(address);
        CHECK(isLocal(QHostAddress{address}));
    }
    for (const char* address :
         {"", "0.0.0.0", "::", "203.0.113.7", "172.32.0.1", "100.64.0.1", "2001:db8::1"}) {
        INFO(address);
        CHECK_FALSE(isLocal(QHostAddress{address}));
    }
}

TEST_CASE("the home network's address comes before a VPN's, a container's or a virtual machine's") {
    using enum Adapter::Kind;
    const auto adapter = [](const char* address, const char* name, Adapter::Kind kind) {
        return Adapter{QHostAddress{address}, name, kind};
    };
    QStringList names;
    for (const Adapter& each : rankedForPhones({
             adapter("127.0.0.1", "lo", Other),
             adapter("10.8.0.2", "tun0", Other),
             adapter("172.17.0.1", "docker0", Cable),
             adapter("192.168.56.1", "VirtualBox Host-Only Network", Cable),
             adapter("203.0.113.7", "eth1", Cable),
             adapter("192.168.0.9", "eth0", Cable),
             adapter("fe80::1", "wlan0", WiFi),
             adapter("10.0.0.5", "wlan0", WiFi),
         })) {
        names << each.name;
    }
    CHECK(names.join(u',').toStdString() == "wlan0,eth0,VirtualBox Host-Only Network,tun0,docker0");
}
