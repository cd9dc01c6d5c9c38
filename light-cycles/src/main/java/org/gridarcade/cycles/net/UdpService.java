package org.gridarcade.cycles.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.DatagramPacket;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.channel.socket.nio.NioDatagramChannel;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import org.gridarcade.cycles.protocol.Protocol;
import org.gridarcade.cycles.server.Server;

/** Passes datagrams between the server's UDP sockets and its {@link DatagramGateway}. */
@ChannelHandler.Sharable
final class UdpService extends SimpleChannelInboundHandler<DatagramPacket> {
    private static final int SOCKET_BUFFER_BYTES = 4 << 20;

    /** A millisecond or two of work: few enough not to delay a frame, and more than a slot of rooms causes. */
    private static final int READS_AT_ONCE = 256;

    private final DatagramGateway gateway;
    private final List<Channel> channels = new ArrayList<>();

    UdpService(Server server) {
        gateway = new DatagramGateway(server, this::send, System::nanoTime, new SecureRandom());
    }

    DatagramGateway gateway() {
        return gateway;
    }

    Bootstrap bootstrap(EventLoopGroup loop, InetAddress address) {
        // The wildcard socket serves both IP versions. Loopback has one of each, and multicast needs IPv4's.
        ChannelFactory<NioDatagramChannel> factory = address instanceof Inet4Address && !address.isAnyLocalAddress()
                ? () -> new NioDatagramChannel(SocketProtocolFamily.INET)
                : NioDatagramChannel::new;
        return new Bootstrap()
                .group(loop)
                .channelFactory(factory)
                .option(ChannelOption.SO_BROADCAST, address.isAnyLocalAddress())
                .option(ChannelOption.SO_RCVBUF, SOCKET_BUFFER_BYTES)
                .option(ChannelOption.SO_SNDBUF, SOCKET_BUFFER_BYTES)
                .option(
                        ChannelOption.RECVBUF_ALLOCATOR,
                        new FixedRecvByteBufAllocator(Protocol.MAX_DATAGRAM_BYTES).maxMessagesPerRead(READS_AT_ONCE))
                .handler(this);
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        channels.add(context.channel());
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, DatagramPacket packet) {
        gateway.receive(packet.sender(), packet.content().toString(UTF_8));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A datagram that cannot be sent is lost, like any other may be.
    void send(InetSocketAddress recipient, String datagram) {
        Channel channel = channels.get(recipient.getAddress() instanceof Inet4Address ? 0 : channels.size() - 1);
        if (channel.isWritable()) {
            channel.writeAndFlush(packet(channel, datagram, recipient), channel.voidPromise());
        }
    }

    static DatagramPacket packet(Channel channel, String text, InetSocketAddress recipient) {
        byte[] bytes = text.getBytes(UTF_8);
        return new DatagramPacket(channel.alloc().directBuffer(bytes.length).writeBytes(bytes), recipient);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        // An unreachable client or a firewall is no reason to stop, or to fill the console.
        if (!(cause instanceof IOException)) {
            context.fireExceptionCaught(cause);
        }
    }
}
