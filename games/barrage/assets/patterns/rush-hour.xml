<?xml version="1.0"?>
<!-- Rush Hour: traffic from both sides. -->
<bulletml>
  <action label="top1">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">97</direction><speed>7.5</speed><bullet label="ghost"><action>
        <wait>20</wait>
        <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
        <changeSpeed><speed>3</speed><term>1</term></changeSpeed>
        <repeat><times>8</times><action>
          <wait>6+$rand*8</wait>
          <fire><direction type="absolute">262</direction><speed>0.8+$rand*0.4</speed><bullet label="orb-red"/></fire>
        </action></repeat>
        <vanish/>
      </action></bullet></fire>
      <wait>120-60*$rank</wait>
    </action></repeat>
  </action>
  <action label="top2">
    <repeat><times>9999</times><action>
      <wait>40</wait>
      <fire><direction type="absolute">263</direction><speed>7.5</speed><bullet label="ghost"><action>
        <wait>20</wait>
        <changeDirection><direction type="absolute">180</direction><term>1</term></changeDirection>
        <changeSpeed><speed>3</speed><term>1</term></changeSpeed>
        <repeat><times>8</times><action>
          <wait>6+$rand*8</wait>
          <fire><direction type="absolute">98</direction><speed>0.8+$rand*0.4</speed><bullet label="orb-gold"/></fire>
        </action></repeat>
        <vanish/>
      </action></bullet></fire>
      <wait>80-60*$rank</wait>
    </action></repeat>
  </action>
  <action label="top3">
    <repeat><times>9999</times><action>
      <wait>90</wait>
      <fire><direction type="aim">0-(12)*(1+4*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>1+4*$rank</times><action>
        <fire><direction type="sequence">12</direction><speed>1.7</speed><bullet label="dart-cyan"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
