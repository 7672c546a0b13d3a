<?xml version="1.0"?>
<!-- Breakers: walls with a way round. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0-(5)*(9+8*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>9+8*$rank</times><action>
        <fire><direction type="sequence">5</direction><speed>1.3</speed><bullet label="orb-blue"/></fire>
      </action></repeat>
      <wait>60-16*$rank</wait>
      <fire><direction type="absolute">180-(150/(6+8*$rank))*(6+8*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>6+8*$rank</times><action>
        <fire><direction type="sequence">150/(6+8*$rank)</direction><speed>1.5</speed><bullet label="rice-cyan"/></fire>
      </action></repeat>
      <wait>50-20*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
